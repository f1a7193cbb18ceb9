import type { PlainRoom, WorldRoom } from "screeps-bastion";
import type { Room } from "../support/rooms";
import type { Suite } from "../support/suite";
import { median, race, rounded } from "../support/timing";
import { watchMemory } from "../support/wasm-memory";
import { baselineCutMs, isClaimable } from "./plans";

const HOMES = 12;
const SIDE = 5;

/** A home and 24 other rooms around it, with their exits in the middle of each side so that any two meet. */
function worldOf(
  rooms: (PlainRoom & { terrain: string })[],
  first: number,
): (PlainRoom & WorldRoom)[] {
  return Array.from({ length: SIDE * SIDE }, (_, index) => {
    const room = rooms[(first + index) % rooms.length];
    const terrain = [...room.terrain].map((digit, tile) => {
      const [x, y] = [tile % 50, Math.floor(tile / 50)];
      const depth = Math.min(x, y, 49 - x, 49 - y);
      const isInLine = [x, y].some((along) => along >= 20 && along < 30);
      return isInLine && depth < 6 ? "0" : depth === 0 ? "1" : digit;
    });
    return {
      ...room,
      name: `W${1 + (index % SIDE)}N${1 + Math.floor(index / SIDE)}`,
      terrain: terrain.join(""),
    };
  });
}

export const play: Suite = ({ rooms: allRooms }) => {
  const rooms = allRooms.filter(isClaimable) as (Room & PlainRoom)[];
  const yardstick = baselineCutMs(rooms);
  watchMemory(({ bastion, peakBytes }) => {
    const names = ["fillRoute", "runbook", "planRemotes", "quick planRoom", "that with a world"];
    const times = Array.from({ length: HOMES }, (_, first) => worldOf(rooms, first))
      .map((world) => ({ world, home: world[world.length >> 1] }))
      .filter(({ home }) => bastion.rateRoom(home) > 0)
      .map(({ world, home }) => {
        const plan = bastion.planRoom(home, { effort: "quick" });
        return race([
          () => bastion.fillRoute(home, plan),
          () => bastion.runbook(home, plan),
          () => bastion.planRemotes(home, plan, world),
          () => bastion.planRoom(home, { effort: "quick" }),
          () => bastion.planRoom(home, { effort: "quick", world }),
        ]);
      });
    const rows = names.map((name, index) => {
      const ms = median(times.map((row) => row[index])) / 1000;
      return [name, { ms: rounded(ms), "baseline cuts": rounded(ms / yardstick, 2) }] as const;
    });
    console.log(
      `\nRunning a base and its colony, in ${rounded(peakBytes() / 2 ** 20, 2)} MB of WebAssembly memory`,
    );
    console.table(Object.fromEntries(rows));
  });
};
