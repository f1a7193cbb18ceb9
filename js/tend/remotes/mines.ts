// One home's planned mines, and what is known of them: which are worked, and what stands.

import type { HaulWay } from "../../colony/haul-ways";
import { roomInSight, tickNow } from "../../game/host";
import { type LiveRoom, structuresIn } from "../../game/live-room";
import { INVADER, isHarvested, reservationOf } from "../../game/world";
import type { Remotes, RemoteSource, RoomTile } from "../../model/colony";
import { tileOf } from "../../model/geometry";
import { isOnEdge, type Site } from "../../model/rules";
import { packPlan } from "../../stored/packed-plan";
import type { RoomRecord, Store } from "../store";

/** A mine works if it was harvested within this many ticks: a source's cycle, and a new miner's walk. */
const WORKING_TICKS = 600;
/** One that has been left for this many is no longer built or repaired. */
const GIVEN_UP_TICKS = 3000;
/** A harvest is looked for again after this many ticks, since that takes the room's event log. */
const HARVEST_CHECK_TICKS = 50;

const BUILT_TYPES = ["container", "link", "road"] as const;

export type RemoteSite = Site & RoomTile;

export const remoteKeyOf = (
  site: Pick<RemoteSite, "room" | "x" | "y"> & { structureType: string },
) => `${site.room} ${site.structureType} ${tileOf(site)}`;

const keyOfSource = (source: RemoteSource) => `${source.room} ${tileOf(source)}`;

export interface Mine extends HaulWay {
  source: RemoteSource;
  container: RemoteSite;
  /** Every road of its path, from the storage outward. */
  roads: RemoteSite[];
  /** The share of its container and roads that stands. */
  built: number;
  /** The mine is built and repaired. */
  isOpen: boolean;
  /** The player's creeps harvest it. */
  isWorking: boolean;
}

export class Mines {
  readonly all: Mine[];
  /** The rooms of their paths, the home included. */
  readonly rooms: string[];
  /** Rises whenever a mine opens or closes, or something is built or lost. */
  revision = 0;
  private readonly keptUp = new Set<string>();
  private record!: RoomRecord;
  /** For each room, what stood when it was last seen, and how many structures it had then. */
  private readonly seen = new Map<string, { keys: Set<string>; count?: number; packed?: string }>();

  constructor(
    readonly home: string,
    readonly remotes: Remotes,
    ways: readonly HaulWay[],
  ) {
    this.all = remotes.sources.map((source, index) => ({
      ...ways[index],
      source,
      container: { room: source.room, ...source.container, structureType: "container" },
      roads: ways[index].path
        .filter(({ x, y }) => !isOnEdge(x, y))
        .map((tile) => ({ ...tile, structureType: "road" })),
      built: 0,
      isOpen: false,
      isWorking: false,
    }));
    this.rooms = Object.keys(remotes.rooms);
  }

  /** Takes in what is in sight. `open` is the setting of that name. */
  update(store: Store, open: number | undefined): void {
    const { revision } = this;
    const record = (this.record = store.recordOf(this.home));
    for (const name of this.rooms) this.look(store, name);
    const workedAt = (record.workedAt ??= {});
    const time = tickNow();
    for (const key of Object.keys(workedAt))
      if (Math.abs(time - workedAt[key]) > GIVEN_UP_TICKS) delete workedAt[key];
    this.all.forEach((mine, index) => {
      const { source } = mine;
      const key = keyOfSource(source);
      const room = roomInSight(source.room);
      const ageOf = () => time - (workedAt[key] ?? -Infinity);
      if (room && ageOf() >= HARVEST_CHECK_TICKS && isHarvested(room, source)) workedAt[key] = time;
      const isOpen = open === undefined ? key in workedAt : index < open;
      if (isOpen !== mine.isOpen) this.revision++;
      mine.isOpen = isOpen;
      mine.isWorking = ageOf() < WORKING_TICKS && !this.isHeldByInvaders(source.room);
    });
    if (this.revision !== revision) this.takeStock();
  }

  /** Whether it stood when its room was last seen. */
  stands(site: RemoteSite): boolean {
    return !!this.seen.get(site.room)?.keys.has(remoteKeyOf(site));
  }

  /** Whether an open mine needs the road or container with this key. */
  isKeptUp(key: string): boolean {
    return this.keptUp.has(key);
  }

  isHeldByInvaders(room: string): boolean {
    return tickNow() < (this.record.mineRooms?.[room]?.invadedUntil ?? -Infinity);
  }

  private takeStock(): void {
    this.keptUp.clear();
    for (const mine of this.all) {
      const sites = [mine.container, ...mine.roads];
      mine.built = sites.filter((site) => this.stands(site)).length / sites.length;
      for (const site of mine.isOpen ? sites : []) this.keptUp.add(remoteKeyOf(site));
    }
  }

  private look(store: Store, name: string): void {
    const known = ((this.record.mineRooms ??= {})[name] ??= { seenAt: tickNow() });
    const room = roomInSight(name);
    const seen = this.seen.get(name);
    if (room) {
      known.seenAt = tickNow();
      const { username, ticksToEnd = 1 } = reservationOf(room) ?? {};
      if (username === INVADER) known.invadedUntil = tickNow() + ticksToEnd;
      else delete known.invadedUntil;
      const count = structuresIn(room).length;
      if (count === seen?.count && known.built === seen.packed) return;
      const buildings = builtIn(room);
      // The home is always in sight.
      if (name !== this.home) known.built = packPlan({ buildings });
      this.note(name, buildings, count, known.built);
    } else if (!seen || known.built !== seen.packed) {
      const plan =
        known.built === undefined ? undefined : store.unpack(this.home, "mineRooms", known.built);
      this.note(name, plan?.buildings, undefined, known.built);
    }
  }

  private note(room: string, buildings: Built | undefined, count?: number, packed?: string): void {
    const keys = new Set<string>();
    for (const structureType of BUILT_TYPES) {
      for (const { x, y } of buildings?.[structureType] ?? [])
        keys.add(remoteKeyOf({ room, x, y, structureType }));
    }
    this.seen.set(room, { keys, count, packed });
    this.revision++;
  }
}

type Built = Record<(typeof BUILT_TYPES)[number], { x: number; y: number }[]>;

function builtIn(room: LiveRoom): Built {
  const tilesOf = (type: string) =>
    structuresIn(room)
      .filter(({ structureType, my }) => structureType === type && my !== false)
      .map(({ pos: { x, y } }) => ({ x, y }))
      .sort((one, other) => tileOf(one) - tileOf(other));
  return { container: tilesOf("container"), link: tilesOf("link"), road: tilesOf("road") };
}
