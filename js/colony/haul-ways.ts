// How haulers use planned remotes: their paths, and the links at which they unload.

import type { Remotes, RoomTile } from "../model/colony";
import { HOME_ROOM, REMOTE_TILE } from "../model/facts";
import type { Position } from "../model/geometry";
import { sendPlan, sendRoom } from "../plan/wire";
import { withPlannerModule } from "../runtime/planner-module";
import type { RemoteProblem } from "./remote-planner";
import { sendSurroundings } from "./surroundings";

export interface HaulWay {
  /** From beside the storage to beside the container, with both exits of a pair. Empty if the roads do not lead there. */
  path: RoomTile[];
  /** A link in the home that spares the haulers the rest, and how many of its mines it takes to pay. */
  link?: Position & { leastMines: number };
}

/** One for each of `sources`. The problem's standing roads must be those of the remotes. */
export function findHaulWays(
  { room, plan, around }: RemoteProblem,
  sources: Remotes["sources"],
): HaulWay[] {
  const names = around.remoteRooms.map(({ name }) => name);
  const known = sources.filter((source) => names.includes(source.room));
  return withPlannerModule((exchange) => {
    const containers = known.map((source, mine) => ({
      ...source.container,
      room: names.indexOf(source.room),
      mine,
    }));
    const { steps, links } = exchange.unwrap(
      exchange.module.findHaulWays(
        sendRoom(exchange, room),
        sendPlan(exchange, plan),
        sendSurroundings(exchange, around),
        exchange.sendRecords(REMOTE_TILE, containers),
      ),
    );
    const ways = known.map((): HaulWay => ({ path: [] }));
    for (const { room: index, x, y, mine } of exchange.recordsOf(REMOTE_TILE, steps))
      ways[mine].path.push({ room: index === HOME_ROOM ? around.home : names[index], x, y });
    for (const { at, mine, leastMines } of links) ways[mine].link = { ...at, leastMines };
    return sources.map((source) => ways[known.indexOf(source)] ?? { path: [] });
  });
}
