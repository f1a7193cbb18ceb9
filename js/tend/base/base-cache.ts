// What `getBase` keeps of a room between ticks. It is made anew when the room or its plan changes.

import type { Blueprint } from "../../construction/blueprint";
import type { OwnRoom } from "../../game/host";
import { ROOM_SIDE } from "../../model/facts";
import { positionAt } from "../../model/geometry";
import { stampOfPacked } from "../changes";
import type { RoomRecord, Routine } from "../store";
import { Fillers } from "./fillers";
import { Inventory, layoutStampOf } from "./inventory";
import { deriveRoutine, layoutOf } from "./routine";
import { Trips } from "./trips";

export class BaseCache {
  private stamp = "";
  private inventory!: Inventory;
  private layout = 0;
  private derived: { layout: number; trips: Trips; fillers: Fillers } | undefined;

  constructor(readonly blueprint: Blueprint) {}

  inventoryOf(room: OwnRoom, record: RoomRecord): Inventory {
    const stamp = layoutStampOf(room);
    if (stamp !== this.stamp) {
      this.inventory = new Inventory(room, this.blueprint.ground, this.blueprint.plan);
      this.layout = layoutOf(this.inventory, room.controller.level, stampOfPacked(record.plan));
      this.derived = undefined;
      this.stamp = stamp;
    }
    return this.inventory;
  }

  /** Whether the stored routine is for another layout. It serves until it is replaced. */
  isStale(room: OwnRoom, record: RoomRecord): boolean {
    this.inventoryOf(room, record);
    return !!record.routine && record.routine.layout !== this.layout;
  }

  /** Derives the routine anew, which takes the planner's module and some milliseconds. */
  refresh(room: OwnRoom, record: RoomRecord): Routine {
    return (record.routine = deriveRoutine(
      this.inventoryOf(room, record),
      room.controller.level,
      this.layout,
    ));
  }

  fillingOf(inventory: Inventory, routine: Routine): { trips: Trips; fillers: Fillers } {
    if (this.derived?.layout !== routine.layout) {
      const trips = new Trips(inventory, routine);
      const parking = routine.parking.map((tile) => positionAt(tile, ROOM_SIDE));
      this.derived = {
        layout: routine.layout,
        trips,
        fillers: new Fillers(inventory, trips, parking),
      };
    }
    return this.derived;
  }
}
