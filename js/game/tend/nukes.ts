// The ramparts against nukes that are on their way. They are no part of the plan, and cover what stands.

import { readPlaces } from "../../input/lists";
import { readPlanData } from "../../input/plan";
import { tileOf } from "../../model/geometry";
import type { NukeRampart } from "../../model/runbook";
import { byStructure } from "../../model/structures";
import { findNukeRamparts } from "../../running/siege";
import { isObstacle, type Piece } from "../floor";
import { nukesIn } from "../live-room";
import type { Ground } from "../old-base";
import type { OwnRoom } from "./host";

export class NukeWatch {
  covers: NukeRampart[] = [];
  /** What `covers` is for. */
  private situation = "";

  /** Loads the planner's module only while a nuke is on its way. */
  update(room: OwnRoom, ground: Ground, structures: readonly Piece[]): void {
    const nukes = readPlaces(nukesIn(room), "the nukes");
    const rcl = room.controller.level;
    const own =
      nukes.length > 0 ? structures.filter((piece) => !piece.isForeign && isObstacle(piece)) : [];
    const situation = [rcl, nukes.map(tileOf), own.map(tileOf)].join(" ");
    if (situation === this.situation) return;
    const buildings = byStructure((type) =>
      own
        .filter(({ structureType }) => structureType === type)
        .map(({ x, y }) => ({ x, y, rcl: 1 })),
    );
    const plan = readPlanData({ buildings });
    this.covers =
      nukes.length > 0
        ? findNukeRamparts({ room: ground.room, plan, rcl, exits: undefined }, nukes)
        : [];
    this.situation = situation;
  }
}
