import { cutCases, maskOf, randomWeights, wallMaskOf } from "../support/cut-cases";
import type { Room } from "../support/rooms";
import { TILES } from "../support/rooms";
import type { Suite } from "../support/suite";
import { rounded } from "../support/timing";
import { watchMemory } from "../support/wasm-memory";

const SIZES = [160, 320, 640, 1024];
/** Weighted cuts are slower, so the long run makes only every so many of its calls weighted. */
const WEIGHTED_EVERY = 101;

const megabytes = (bytes: number) => rounded(bytes / 2 ** 20, 2);

function measureRooms(rooms: Room[], calls: number) {
  const inputs = rooms
    .flatMap(cutCases)
    .map(({ room, center }) => [wallMaskOf(room), maskOf(center)] as const);
  if (inputs.length === 0) throw new Error("No room has space for a center.");
  const weights = randomWeights(TILES.length, 1);

  return watchMemory(({ bastion, peakBytes, instances }) => {
    const snapshot = () => ({ MB: megabytes(peakBytes()), instances: instances() });
    bastion.minCutWall(...inputs[0]);
    const first = snapshot();
    for (const input of inputs) {
      bastion.minCutWall(...input);
      bastion.minCutWall(...input, { weights });
    }
    const everyCase = snapshot();
    for (let call = 0; call < calls; call++) {
      const options = call % WEIGHTED_EVERY === 0 ? { weights } : {};
      bastion.minCutWall(...inputs[call % inputs.length], options);
    }
    return {
      "one room": first,
      "every case, with and without weights": everyCase,
      [`${calls.toLocaleString("en")} more calls`]: snapshot(),
    };
  });
}

/** An open field has the most vertices and edges that a size allows. */
function measureField(size: number) {
  const tiles = size * size;
  const [low, high] = [size / 2 - 5, size / 2 + 5];
  const center = { left: low, top: low, right: high, bottom: high };
  return watchMemory(({ bastion, peakBytes }) => {
    bastion.minCutWall(new Uint8Array(tiles), center, { size, weights: randomWeights(tiles, 1) });
    return { MB: megabytes(peakBytes()), "bytes a tile": rounded(peakBytes() / tiles) };
  });
}

export const memory: Suite = ({ rooms, calls }) => {
  console.log("\nWebAssembly memory for rooms");
  console.table(measureRooms(rooms, calls));
  console.log("WebAssembly memory for a weighted cut in an open field");
  console.table(Object.fromEntries(SIZES.map((size) => [`${size}×${size}`, measureField(size)])));
};
