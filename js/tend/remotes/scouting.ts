// What the player's creeps have seen around the homes.

import { readPlaces } from "../../input/lists";
import { isObject } from "../../input/values";
import type { ScoutedRoom, WorldRoom } from "../../model/colony";
import { type Position, rangeBetween } from "../../model/geometry";
import { coordinatesOf } from "../../model/room-names";
import { roomsInSight, tickNow } from "../../game/host";
import { structuresIn } from "../../game/live-room";
import { holdersOf, isRival, scoutRoom } from "../../game/world";
import type { Store } from "../store";
import type { Home } from "./remote-planning";

/** Ticks after which a room in sight is looked at again, though it looks the same. */
const RECHECK_TICKS = 500;

/** Less a reservation that keeps nobody out for long, and less the structures of a room that nobody crosses. */
function lastingFactsOf<Facts extends Partial<ScoutedRoom>>(facts: Facts): Facts {
  if (!isRival(facts.reservedBy)) delete facts.reservedBy;
  if (facts.owner) delete facts.obstacles;
  return facts;
}

export class Scouting {
  /** Rises whenever something new is remembered. */
  revision = 0;
  /** When each room was last looked at, and how many structures it had. */
  private readonly looks = new Map<string, { time: number; count: number }>();
  private store!: Store;

  look(store: Store, homes: readonly Home[]): void {
    this.store = store;
    if (homes.length === 0) return;
    const seen = store.seen();
    const time = tickNow();
    for (const room of roomsInSight()) {
      const known = seen[room.name];
      if (known === undefined && !isNear(room.name, homes)) continue;
      const { owner, reservedBy } = lastingFactsOf(holdersOf(room));
      const count = owner ? 0 : structuresIn(room).length;
      const last = this.looks.get(room.name);
      const isSame = isObject(known) && known.owner === owner && known.reservedBy === reservedBy;
      if (isSame && last?.count === count && Math.abs(time - last.time) < RECHECK_TICKS) continue;
      this.looks.set(room.name, { time, count });
      const scouted = lastingFactsOf(scoutRoom(room));
      if (JSON.stringify(scouted) === JSON.stringify(known)) continue;
      seen[room.name] = scouted;
      this.revision++;
    }
  }

  /** What is remembered of a room. What is damaged is set aside. */
  seenRoom(name: string): ScoutedRoom | undefined {
    const room = this.store.seen()[name] as ScoutedRoom | undefined;
    if (room === undefined) return undefined;
    try {
      const features = [room.controller, room.mineral].filter(Boolean);
      readPlaces([...room.sources, ...(room.obstacles ?? []), ...features], name);
      return room;
    } catch {
      this.store.forget(name);
      return undefined;
    }
  }

  /** Gives a seen room for a `world`. One that a rival has reserved takes no site, so it is left out. */
  readonly roomCalled = (name: string): WorldRoom | undefined => {
    const room = this.seenRoom(name);
    return room?.reservedBy ? undefined : room;
  };
}

function isNear(name: string, homes: readonly Home[]): boolean {
  const at = coordinatesOf(name);
  const isInReach = ({ room, mining }: Home) =>
    rangeBetween(coordinatesOf(room.name) as Position, at as Position) <=
    (mining?.options.reach ?? 0);
  return !!at && homes.some(isInReach);
}
