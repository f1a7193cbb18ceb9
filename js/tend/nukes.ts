// The ramparts against nukes that are on their way. They are no part of the plan, and cover what stands.

import type { Recall } from "../construction/floods";
import { isObstacle, type RoomContents } from "../construction/piece";
import { nukesIn } from "../game/live-room";
import { readPlaces } from "../input/lists";
import { readPartialPlan } from "../input/plan";
import { ROOM_SIDE } from "../model/facts";
import { positionAt, tileOf } from "../model/geometry";
import type { NukeRampart } from "../model/runbook";
import { byStructure } from "../model/structures";
import { findNukeRamparts } from "../running/siege";
import type { TendedRoom } from "./tended-room";

/** Loads the planner's module only when a nuke is on its way and the room has changed. */
export function nukeRampartsIn(
  tended: TendedRoom,
  { level, structures }: RoomContents,
  recall: Recall,
): NukeRampart[] {
  const nukes = readPlaces(nukesIn(tended.room), "the nukes");
  if (nukes.length === 0) return [];
  const tilesAndHits = recall(`nukes ${nukes.map(tileOf).sort().join()}`, () => {
    const own = structures.filter((piece) => !piece.isForeign && isObstacle(piece));
    const buildings = byStructure((type) =>
      own
        .filter(({ structureType }) => structureType === type)
        .map(({ x, y }) => ({ x, y, rcl: 1 })),
    );
    const base = {
      room: tended.ground().room,
      plan: readPartialPlan({ buildings }),
      rcl: level,
      exits: undefined,
    };
    return ([] as number[]).concat(
      ...findNukeRamparts(base, nukes).map((cover) => [tileOf(cover), cover.hits]),
    );
  });
  const covers: NukeRampart[] = [];
  for (let index = 0; index < tilesAndHits.length; index += 2)
    covers.push({ ...positionAt(tilesAndHits[index], ROOM_SIDE), hits: tilesAndHits[index + 1] });
  return covers;
}
