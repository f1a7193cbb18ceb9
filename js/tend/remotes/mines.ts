// One home's planned mines, and what is known of them: which are worked, and what stands.

import type { HaulWay } from "../../colony/haul-ways";
import { keyOf } from "../../construction/piece";
import { roomInSight } from "../../game/host";
import { type LiveRoom, structuresIn } from "../../game/live-room";
import type { Remotes, RemoteSource, RoomTile } from "../../model/colony";
import { tileOf } from "../../model/geometry";
import { isOnEdge, type Site } from "../../model/rules";
import { packPlan } from "../../stored/packed-plan";
import type { RoomRecord, Store } from "../store";
import { isHeldByInvaders, isWorked, keyOfSource, mineRoomIn } from "./mine-watch";

const BUILT_TYPES = ["container", "link", "road"] as const;

export type RemoteSite = Site & RoomTile;

export const remoteKeyOf = (
  site: Pick<RemoteSite, "room" | "x" | "y"> & { structureType: string },
) => `${site.room} ${site.structureType} ${tileOf(site)}`;

export interface Mine extends HaulWay {
  source: RemoteSource;
  container: RemoteSite;
  /** Every road of its path, from the storage outward. */
  roads: RemoteSite[];
  /** The share of its container and roads that stands. */
  built: number;
  /** The mine is built and repaired. */
  isOpen: boolean;
}

export class Mines {
  /** The home's record in this tick. */
  record!: RoomRecord;
  readonly all: Mine[];
  /** The rooms of their paths, the home included. */
  readonly rooms: string[];
  /** Rises whenever a mine opens or closes, or something is built or lost. */
  revision = 0;
  private readonly keptUp = new Set<string>();
  /** For each room, what stood when it was last seen, and how many structures it had then. */
  private readonly seen = new Map<string, { keys: Set<number>; count?: number; packed?: string }>();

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
        .map(({ room, x, y }) => ({ room, x, y, structureType: "road" })),
      built: 0,
      isOpen: false,
    }));
    this.rooms = Object.keys(remotes.rooms);
  }

  /** Takes in what is in sight. `open` is the setting of that name. */
  update(store: Store, open: number | undefined): void {
    const { revision } = this;
    const record = (this.record = store.recordOf(this.home));
    for (const name of this.rooms) this.look(store, name);
    this.all.forEach((mine, index) => {
      const isOpen =
        open === undefined ? keyOfSource(mine.source) in (record.workedAt ?? {}) : index < open;
      if (isOpen !== mine.isOpen) this.revision++;
      mine.isOpen = isOpen;
    });
    if (this.revision !== revision) this.takeStock();
  }

  /** Whether it stood when its room was last seen. */
  stands(site: RemoteSite): boolean {
    return !!this.seen.get(site.room)?.keys.has(keyOf(site));
  }

  /** Whether an open mine needs the road or container with this key. */
  isKeptUp(key: string): boolean {
    return this.keptUp.has(key);
  }

  isHeldByInvaders(room: string): boolean {
    return isHeldByInvaders(this.record, room);
  }

  isWorking({ source }: Mine): boolean {
    return isWorked(this.record, keyOfSource(source));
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
    const known = mineRoomIn(this.record, name);
    const room = roomInSight(name);
    const seen = this.seen.get(name);
    if (room) {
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
    const keys = new Set<number>();
    for (const structureType of BUILT_TYPES) {
      for (const { x, y } of buildings?.[structureType] ?? [])
        keys.add(keyOf({ structureType, x, y }));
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
