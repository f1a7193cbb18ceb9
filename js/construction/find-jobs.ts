// The one function that decides what is built and demolished next. `tendRooms` carries its answer
// out, `nextSites` gives its builds, and `planMigration` plays it to its end.

import type { StructureType } from "../model/facts";
import { tileOf } from "../model/geometry";
import { buildOf, costOf, findBuilds } from "./builds";
import type { Comparison } from "./comparison";
import { findDemolitions } from "./demolitions";
import type { Blocker, Build, Demolition } from "./job";
import type { Demolish } from "./ownership";
import type { Piece } from "./piece";

export interface Jobs {
  /** All that the room lacks of its level, whether it can be placed now or not. */
  builds: Build[];
  /** What goes now, beside what the builds replace. */
  demolitions: Demolition[];
  blockers: Blocker[];
  /** The types whose stock or spawning holds a demolition up. */
  inUse: ReadonlySet<StructureType>;
  /** The energy that has gone into what stands of this level. */
  energyBuilt: number;
}

export function findJobs(room: Comparison, demolish: Demolish): Jobs {
  const found = findBuilds(room);
  const { demolitions, blockers, inUse } = findDemolitions(room, found, demolish);
  const inTheWay = [
    ...blockers,
    ...demolitions
      .concat(...found.builds.map(({ replaces }) => replaces))
      .map(({ piece }) => piece),
  ];
  // A site of ours on which work has begun is finished, though it is no longer wanted.
  const isToFinish = (piece: Piece) =>
    !!piece.site?.isOurs &&
    !room.isWanted(piece) &&
    !inTheWay.some(
      (old) => tileOf(old) === tileOf(piece) && old.structureType === piece.structureType,
    );
  const begun = room.sites.pieces.filter(isToFinish).map((site) => buildOf(room, site, "open"));
  let energyBuilt = 0;
  for (const piece of room.due) if (room.now.has(piece)) energyBuilt += costOf(room, piece);
  return {
    builds: [...found.builds, ...begun],
    demolitions,
    blockers: [...blockers, ...found.blockers],
    inUse,
    energyBuilt,
  };
}
