// What the player's creeps have seen around the homes.

import { readPlaces } from "../../input/lists";
import { isList, isObject } from "../../input/values";
import type { ScoutedRoom, WorldRoom } from "../../model/colony";
import { type Position, rangeBetween } from "../../model/geometry";
import { coordinatesOf } from "../../model/room-names";
import { roomsInSight, tickNow } from "../../game/host";
import { type LiveRoom, structuresIn } from "../../game/live-room";
import { holdersOf, isRival, scoutRoom } from "../../game/world";
import type { Budget } from "../budget";
import type { Store } from "../store";
import type { Home } from "./remote-planning";

/** Ticks after which a room in sight is looked at again, though it looks the same. */
const RECHECK_TICKS = 500;
const ROOMS_PER_TURN = 8;

/** Less a reservation that keeps nobody out for long, and less the structures of a room that nobody crosses. */
function lastingFactsOf<Facts extends Partial<ScoutedRoom>>(facts: Facts): Facts {
  if (!isRival(facts.reservedBy)) delete facts.reservedBy;
  if (facts.owner) delete facts.obstacles;
  return facts;
}

export class Scouting {
  /** The store of this tick. */
  store!: Store;
  /** The remembered rooms that have been found sound. */
  private readonly checked = new WeakSet<ScoutedRoom>();

  /** Rises whenever something new is remembered. */
  get revision(): number {
    return this.store.scouting().revision;
  }

  look(homes: readonly Home[], budget: Budget): void {
    if (homes.length === 0) return;
    const [seen, scouting] = [this.store.seen(), this.store.scouting()];
    const time = tickNow();
    const changed: LiveRoom[] = [];
    for (const room of roomsInSight()) {
      const known = seen[room.name];
      if (known === undefined && !isNear(room.name, homes)) continue;
      const { owner, reservedBy } = lastingFactsOf(holdersOf(room));
      const look = scouting.looks[room.name];
      const [lookedAt, count] = isList(look) ? (look as number[]) : [];
      const isSame = isObject(known) && known.owner === owner && known.reservedBy === reservedBy;
      const isRecent =
        count === structuresIn(room).length && Math.abs(time - lookedAt) < RECHECK_TICKS;
      if (!isSame || !(owner ?? isRecent)) changed.push(room);
    }
    if (changed.length > 0) budget.update();
    for (let first = 0; first < changed.length; first += ROOMS_PER_TURN) {
      const scout = () =>
        changed.slice(first, first + ROOMS_PER_TURN).forEach((room) => this.scout(room));
      if (!budget.turn("scouting", scout)) return;
    }
  }

  /** What is remembered of a room. What is damaged is set aside. */
  seenRoom(name: string): ScoutedRoom | undefined {
    const room = this.store.seen()[name] as ScoutedRoom | undefined;
    if (room === undefined || this.checked.has(room)) return room;
    try {
      const features = [room.controller, room.mineral].filter(Boolean);
      readPlaces([...room.sources, ...(room.obstacles ?? []), ...features], name);
      this.checked.add(room);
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

  private scout(room: LiveRoom): void {
    const [seen, scouting] = [this.store.seen(), this.store.scouting()];
    scouting.looks[room.name] = [tickNow(), structuresIn(room).length];
    const scouted = lastingFactsOf(scoutRoom(room));
    if (JSON.stringify(scouted) === JSON.stringify(seen[room.name])) return;
    seen[room.name] = scouted;
    scouting.revision++;
  }
}

function isNear(name: string, homes: readonly Home[]): boolean {
  const at = coordinatesOf(name);
  const isInReach = ({ middle, mining }: Home) =>
    rangeBetween(middle, at as Position) <= (mining?.options.reach ?? 0);
  return !!at && homes.some(isInReach);
}
