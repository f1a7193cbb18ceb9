import type * as Bastion from "screeps-bastion";
import { distanceMap, distanceTransform, findPath } from "screeps-bastion";
import { FAR, baselineMap, baselineTransform } from "../support/baseline-search";
import { randomWeights } from "../support/cut-cases";
import type { Position, Room } from "../support/rooms";
import { TILES, exitsOf, isOpen, positionOf } from "../support/rooms";
import type { Suite } from "../support/suite";
import { median, race, rounded } from "../support/timing";
import { watchMemory } from "../support/wasm-memory";

type Search = () => { get(x: number, y: number): number };

const SIZES = [128, 256, 512, 1024];
/** Calls of each rival before any is timed, so that all run as optimised code. */
const WARM_UP = 20;
const SWAMPY = { costs: { plain: 2, swamp: 10 } };

interface SearchCase {
  name: string;
  terrain: Uint8Array;
  /** The controller, or else an open tile. */
  origin: Position;
  exits: Position[];
}

function searchCase(room: Room): SearchCase {
  const open = TILES.filter((tile) => isOpen(room, tile));
  return {
    name: room.name,
    terrain: Uint8Array.from(room.terrain, Number),
    origin: room.controller ?? positionOf(open[open.length >> 1] ?? 0),
    exits: exitsOf(room).map(positionOf),
  };
}

function checkAgree(name: string, [ours, baseline]: Search[]): void {
  const [field, matrix] = [ours(), baseline()];
  const wrong = TILES.map(positionOf).find(
    ({ x, y }) => Math.min(field.get(x, y), FAR) !== matrix.get(x, y),
  );
  if (wrong) throw new Error(`Wrong distance in ${name} at ${wrong.x},${wrong.y}`);
}

function timeAll(rivals: (() => unknown)[][]): number[][] {
  for (const call of rivals.flat()) for (let turn = 0; turn < WARM_UP; turn++) call();
  return rivals.map(race);
}

function compare(cases: SearchCase[], enter: (one: SearchCase) => Search[]) {
  for (const one of cases) checkAgree(one.name, enter(one));
  const times = timeAll(cases.map(enter));
  return {
    µs: rounded(median(times.map(([own]) => own))),
    "baseline µs": rounded(median(times.map(([, baseline]) => baseline))),
    "× baseline": rounded(median(times.map(([own, baseline]) => baseline / own))),
  };
}

function measureRooms(cases: SearchCase[]) {
  const withExits = cases.filter(({ exits }) => exits.length > 0);
  const alone = (call: (one: SearchCase) => unknown) => ({
    µs: rounded(median(timeAll(cases.map((one) => [() => call(one)])).flat())),
  });
  return {
    distanceTransform: compare(cases, ({ terrain }) => [
      () => distanceTransform(terrain),
      () => baselineTransform(terrain),
    ]),
    "distanceMap from one tile": compare(cases, ({ origin, terrain }) => [
      () => distanceMap(origin, terrain),
      () => baselineMap([origin], terrain),
    ]),
    "distanceMap from the exits": compare(withExits, ({ exits, terrain }) => [
      () => distanceMap(exits, terrain),
      () => baselineMap(exits, terrain),
    ]),
    "distanceTransform, manhattan": alone(({ terrain }) =>
      distanceTransform(terrain, { metric: "manhattan" }),
    ),
    "distanceMap, plain and swamp": alone(({ origin, terrain }) =>
      distanceMap(origin, terrain, SWAMPY),
    ),
    "findPath to an exit": alone(({ origin, exits, terrain }) =>
      findPath(origin, exits.length > 0 ? exits : origin, terrain),
    ),
  };
}

/** Each search on a grid with a ninth of its tiles walled, in a copy of the package of its own. */
function measureGrid(size: number) {
  const tiles = size * size;
  const walls = randomWeights(tiles, 1).map((roll) => Number(roll === 1));
  const costs = randomWeights(tiles, 2);
  const middle = { x: size / 2, y: size / 2 };
  const searches: Record<string, (bastion: typeof Bastion) => unknown> = {
    transform: (bastion) => bastion.distanceTransform(walls, { size }),
    map: (bastion) => bastion.distanceMap(middle, walls, { size }),
    "map with costs": (bastion) => bastion.distanceMap(middle, walls, { size, costs }),
  };
  const columns = Object.entries(searches).flatMap(([name, search]) =>
    watchMemory(({ bastion, peakBytes }): [string, number][] => {
      search(bastion);
      const [microseconds] = race([() => search(bastion)]);
      return [
        [`${name}: ns`, rounded((1000 * microseconds) / tiles)],
        [`${name}: B`, rounded(peakBytes() / tiles)],
      ];
    }),
  );
  return Object.fromEntries(columns);
}

export const search: Suite = ({ rooms }) => {
  console.log("\nSearches: medians over the rooms, from a raw terrain buffer");
  console.table(measureRooms(rooms.map(searchCase)));
  console.log("Time and WebAssembly memory for each tile of a larger grid");
  console.table(Object.fromEntries(SIZES.map((size) => [`${size}×${size}`, measureGrid(size)])));
};
