// What the player's creeps have seen around the homes.

import { readPlaces } from "../../input/lists";
import { isObject } from "../../input/values";
import type { ScoutedRoom, WorldRoom } from "../../model/colony";
import { type Position, rangeBetween } from "../../model/geometry";
import { coordinatesOf } from "../../model/room-names";
import { holdersOf, scoutRoom } from "../../game/world";
import { type OwnRoom, roomsInSight, tickNow } from "../../game/host";
import type { Store } from "../store";

/** Ticks after which a room in sight is looked at again, though its holders are the same. */
const RECHECK_TICKS = 500;
/** The invaders' name. Their cores reserve a room only until they are destroyed. */
const INVADER = "Invader";

export class Scouting {
  /** Rises whenever something new is remembered. */
  revision = 0;
  private readonly lookedAt = new Map<string, number>();
  private store!: Store;
  private homes: readonly OwnRoom[] = [];

  look(store: Store, homes: readonly OwnRoom[], reach: number): void {
    this.store = store;
    this.homes = homes;
    const seen = store.seen();
    const time = tickNow();
    for (const room of roomsInSight()) {
      const known = seen[room.name];
      const { owner, reservedBy } = this.rivalsIn(holdersOf(room));
      const age = time - (this.lookedAt.get(room.name) ?? -Infinity);
      const isSame = isObject(known) && known.owner === owner && known.reservedBy === reservedBy;
      if (
        known === undefined
          ? !this.isNear(room.name, reach)
          : isSame && age >= 0 && age < RECHECK_TICKS
      )
        continue;
      this.lookedAt.set(room.name, time);
      const scouted = this.rivalsIn(scoutRoom(room));
      if (JSON.stringify(scouted) === JSON.stringify(known)) continue;
      seen[room.name] = scouted;
      this.revision++;
    }
  }

  /** Gives a seen room for a `world`. Nobody can mine in a room that another player has reserved. */
  readonly roomCalled = (name: string): WorldRoom | undefined => {
    const room = this.store.seen()[name] as ScoutedRoom | undefined;
    if (room === undefined) return undefined;
    try {
      readPlaces(
        [
          ...room.sources,
          ...(room.obstacles ?? []),
          ...[room.controller, room.mineral].filter(Boolean),
        ],
        name,
      );
    } catch {
      this.store.forget(name);
      return undefined;
    }
    return room.reservedBy
      ? {
          ...room,
          controller: undefined,
          obstacles: [...(room.obstacles ?? []), ...(room.controller ? [room.controller] : [])],
        }
      : room;
  };

  /** A room's holders, less a reservation by the player or by invaders, which keeps nobody out for long. */
  private rivalsIn<Holders extends Pick<ScoutedRoom, "owner" | "reservedBy">>(
    holders: Holders,
  ): Holders {
    const { reservedBy } = holders;
    if (reservedBy === INVADER || (reservedBy && reservedBy === holdersOf(this.homes[0]).owner))
      delete holders.reservedBy;
    return holders;
  }

  private isNear(name: string, reach: number): boolean {
    const at = coordinatesOf(name);
    const isInReach = (home?: Position) => at && home && rangeBetween(home, at) <= reach;
    return this.homes.some((home) => isInReach(coordinatesOf(home.name)));
  }
}
