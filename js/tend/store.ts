// `Memory.bastion`, as docs/stored-formats.md has it. It alone says what is done: a tick that times
// out loses its changes to Memory but keeps those to globals, which therefore only save work.

import { BastionError } from "../errors";
import { type Fields, isList, isObject } from "../input/values";
import { ROOM_TILES } from "../model/geometry";
import type { Plan } from "../model/plan";
import { isFromLaterRelease, unpackPlan } from "../stored/packed-plan";
import { log, memory } from "../game/host";
import type { Refusals } from "./budget";
import type { RemoteStatus, RoomStatus } from "./status";

const VERSION = 1;

/** The packed plan of the first search, and its rating. */
export interface FirstPlan {
  plan: string;
  rating: number;
}

/** A search under way, with what stood when it began. The structures are packed plans. */
export interface SearchRecord {
  keep: string;
  standing: string;
  /** The hits of the standing walls, then those of the ramparts. */
  hits: number[];
  /** The tiles of the former owner's structures that must stay. */
  avoid?: number[];
  /** Something must stay that this search is free to move, so a second one may follow. */
  mayRepeat?: boolean;
  /** Set in the second search. */
  first?: FirstPlan;
  saved: string;
  progress: number;
  restarts: number;
}

export interface RampartRecord {
  /** The tiles of the planned ramparts that stand but are not repaired yet. */
  fresh: number[];
  /** The tick at which one of those was last found decayed, until another is repaired. */
  lostAt?: number;
}

/** A note that all stood when the room had these `counts`, and of when to look again. */
export interface RestRecord {
  counts: string;
  /** The types whose repair or contents are among the counts. */
  watched: string[];
  until: number;
}

/** The room as it was last seen in the player's hands. */
export interface TenureRecord {
  counts: string;
  level: number;
  /** The number of all structures. */
  structures?: number;
  /** The tiles of the player's spawns, also as sites. */
  spawns: number[];
  /** The number of another player's structures. */
  foreign: number;
}

export interface OptionsRecord {
  /** A digest of each option that the plan was made with, where it was not the default. */
  digests: Record<string, number>;
  /** A digest of the change that the console has told of. */
  said?: number;
}

/** What `getBase` has derived of a standing base. Places are tiles, and -1 stands for none. */
export interface Routine {
  /** A digest of the plan, the level and the structures for which it holds. */
  layout: number;
  /** The hub's link, the controller's, and each source's. */
  links: number[];
  /** The mineral's container, the controller's, and each source's. */
  containers: number[];
  /** For each spawn its tile, and then its directions. */
  spawns: number[][];
  /** Pairs of a lab and its spot. */
  boostSpots: number[][];
  parking: number[];
  perimeter: number[];
  /** For each trip of a filler the tile to withdraw on, and then pairs of a tile to stand on and one to fill. */
  trips: number[][];
}

/** An attack that is under way. */
export interface SiegeRecord {
  /** The last tick with an attacker in the room. */
  seenAt: number;
  /** For the tile of each barrier in their range: its most hits since they came, and the tick of those. */
  hits: Record<number, number[]>;
  /** The tiles of the barriers that will not last. */
  failing: number[];
}

/** The way of one mine's haulers. */
export interface HaulRecord {
  /** The path's first tile, and for each step its direction as a digit from 0 to 7. */
  start?: number;
  steps: string;
  /** The link's tile, and how many of its mines it takes to pay. */
  link?: number[];
}

/** A room of a home's mines, as it was last seen. */
export interface MineRoomRecord {
  seenAt: number;
  /** The number of its structures. */
  count?: number;
  /** Its roads and containers, as a packed plan. */
  built?: string;
  /** The tick at which the invaders' reservation ends. */
  invadedUntil?: number;
}

/** What was last found out about a home's mines. It serves until something changes, also after a global reset. */
export interface MiningRecord extends Pick<RemoteStatus, "plannedNet" | "missing" | "blockers"> {
  /** The room and tile of each mine's source, and its earnings. */
  mines: [key: string, net: number][];
  /** The remotes are out of date. */
  isDue: boolean;
  /** Set while there is nothing to do: a stamp of what that follows from, and when to look again. */
  rest?: { stamp: string; until: number };
}

export interface RoomRecord {
  plan?: string;
  /** The plan came from `setPlan` since the room was last tended, so it is meant for what stands now. */
  isPlanNew?: boolean;
  /** The plan of an earlier tenure, which no longer fitted. */
  formerPlan?: string;
  options?: OptionsRecord;
  tenure?: TenureRecord;
  /** The room has been out of the player's hands since it was last tended. */
  isLost?: boolean;
  /** The walls that count as a former owner's, and the others, each packed. Empty for none. */
  inherited?: string;
  ownWalls?: string;
  /** The keys of the construction sites that we placed. */
  sites?: number[];
  /** The answers of construction's searches by question, and a digest of the layout for which they hold. */
  searches?: { layout: number; answers: Record<string, number[]> };
  search?: SearchRecord;
  noFit?: { error: string; problem: number };
  ramparts?: RampartRecord;
  /** The level at which all barriers of the plan last stood, and that plan's stamp. */
  closed?: { plan: string; level: number };
  siege?: SiegeRecord;
  /** The tiles of the ramparts behind a barrier that is in danger. */
  covers?: number[];
  /** A digest of the landings that the console has told of. */
  nukesSaid?: number;
  rest?: RestRecord;
  /** The tick of the room's last turn. */
  turnAt?: number;
  /** The status to give while the room waits for its turn after a global reset. */
  last?: Pick<RoomStatus, "state" | "progress" | "energyLeft">;
  routine?: Routine;
  /** The packed remotes, a digest of what they were planned for, and a saved search for the next. */
  remotes?: string;
  remotesFor?: number;
  remoteSearch?: string;
  /** The way to each mine, and the `remotesFor` of the remotes for which they hold. */
  hauls?: { digest: number; ways: HaulRecord[] };
  /** The tick at which each mine was last seen harvested, by its room and tile. */
  workedAt?: Record<string, number>;
  mineRooms?: Record<string, MineRoomRecord>;
  mining?: MiningRecord;
  /** The room, type and tile of each site that we placed for the mines. */
  remoteSites?: string[];
  /** While the room is blocked or has no plan: "blocked", or the error. */
  stuck?: string;
  /** A digest of the last report in the console. */
  logged?: number;
}

type Check = (value: unknown) => boolean;

const isRecord = (value: unknown): value is Fields => isObject(value) && !isList(value);
const isText: Check = (value) => typeof value === "string";
const isNumber: Check = (value) => typeof value === "number";
const areNumbers: Check = (value) => isList(value) && value.every(isNumber);

const areTiles: Check = (value) =>
  isList(value) &&
  value.every((tile) => Number.isInteger(tile) && Number(tile) >= 0 && Number(tile) < ROOM_TILES);
const isFlag: Check = (value) => typeof value === "boolean";
const isRecordOf = (value: unknown, check: Check) =>
  isRecord(value) && Object.values(value).every(check);

const isHaul: Check = (value) =>
  isRecord(value) &&
  typeof value.steps === "string" &&
  /^[0-7]*$/.test(value.steps) &&
  [[value.start ?? 0], value.link ?? []].every(areTiles) &&
  (value.link === undefined || (value.link as unknown[]).length === 2);
const isMineRoom: Check = (value) =>
  isRecord(value) &&
  [value.seenAt, value.count ?? 0, value.invadedUntil ?? 0].every(isNumber) &&
  isText(value.built ?? "");

const FIELDS: Record<keyof RoomRecord, Check> = {
  plan: isText,
  isPlanNew: isFlag,
  formerPlan: isText,
  options: (value) => isRecord(value) && isRecordOf(value.digests, isNumber),
  tenure: (value) =>
    isRecord(value) &&
    isText(value.counts) &&
    [value.level, value.foreign, value.structures ?? 0].every(isNumber) &&
    areNumbers(value.spawns),
  isLost: isFlag,
  inherited: isText,
  ownWalls: isText,
  sites: areNumbers,
  searches: (value) =>
    isRecord(value) && isNumber(value.layout) && isRecordOf(value.answers, areNumbers),
  search: (value) =>
    isRecord(value) &&
    [value.keep, value.standing, value.saved].every(isText) &&
    [value.progress, value.restarts].every(isNumber) &&
    [value.hits, value.avoid ?? []].every(areNumbers) &&
    (value.first === undefined ||
      (isRecord(value.first) && isText(value.first.plan) && isNumber(value.first.rating))),
  noFit: (value) => isRecord(value) && isText(value.error) && isNumber(value.problem),
  ramparts: (value) => isRecord(value) && areNumbers(value.fresh) && isNumber(value.lostAt ?? 0),
  closed: (value) => isRecord(value) && isText(value.plan) && isNumber(value.level),
  siege: (value) =>
    isRecord(value) &&
    isNumber(value.seenAt) &&
    isRecordOf(value.hits, areNumbers) &&
    areTiles(value.failing),
  covers: areTiles,
  nukesSaid: isNumber,
  rest: (value) =>
    isRecord(value) && isText(value.counts) && isList(value.watched) && isNumber(value.until),
  turnAt: isNumber,
  last: (value) =>
    isRecord(value) &&
    ["building", "blocked", "done"].includes(value.state as string) &&
    [value.progress, value.energyLeft].every(isNumber),
  routine: (value) =>
    isRecord(value) &&
    isNumber(value.layout) &&
    [value.links, value.containers].every(areNumbers) &&
    [value.parking, value.perimeter].every(areTiles) &&
    [value.spawns, value.boostSpots, value.trips].every(
      (lists) => isList(lists) && lists.every(areTiles),
    ),
  remotes: isText,
  remotesFor: isNumber,
  remoteSearch: isText,
  hauls: (value) =>
    isRecord(value) && isNumber(value.digest) && isList(value.ways) && value.ways.every(isHaul),
  workedAt: (value) => isRecordOf(value, isNumber),
  mineRooms: (value) => isRecordOf(value, isMineRoom),
  mining: (value) =>
    isRecord(value) &&
    [value.plannedNet, value.missing].every(isNumber) &&
    isList(value.blockers) &&
    isList(value.mines) &&
    value.mines.every((mine) => isList(mine) && isText(mine[0]) && isNumber(mine[1])),
  remoteSites: (value) => isList(value) && value.every(isText),
  stuck: isText,
  logged: isNumber,
};
const FIELD_NAMES = /* @__PURE__ */ Object.keys(FIELDS) as (keyof RoomRecord)[];

const has = (holder: object, key: string) => Object.prototype.hasOwnProperty.call(holder, key);

export class Store {
  private readonly data: Fields;
  private readonly rooms: Fields;
  /** The records whose fields have been checked. */
  private readonly checked = new Set<unknown>();

  /** Opens `Memory.bastion`, or makes it. Throws if a later release wrote it. */
  constructor() {
    const root = memory();
    const found = root.bastion;
    this.data = isRecord(found) ? found : (root.bastion = { version: VERSION });
    if (found != null && found !== this.data) this.setAside("", found);
    const { version, rooms } = this.data;
    if (Number.isInteger(version) && (version as number) > VERSION) {
      const cause = "Memory.bastion is from a later release; update screeps-bastion";
      throw new BastionError("UNSUPPORTED_FORMAT", cause);
    }
    if (version !== VERSION && version !== undefined) this.setAside(".version", version);
    if (version !== VERSION) this.data.version = VERSION;
    if (rooms != null && !isRecord(rooms)) this.setAside(".rooms", rooms);
    this.rooms = isRecord(rooms) ? rooms : (this.data.rooms = {});
  }

  has(name: string): boolean {
    return has(this.rooms, name) && this.rooms[name] != null;
  }

  /** A room's record, with every field in its right shape. It is made if there is none. */
  recordOf(name: string): RoomRecord {
    const found = this.has(name) ? this.rooms[name] : undefined;
    if (!isRecord(found)) {
      if (found !== undefined) this.setAside(`.rooms.${name}`, found);
      return (this.rooms[name] = {});
    }
    if (this.checked.has(found)) return found;
    this.checked.add(found);
    for (const field of FIELD_NAMES) {
      if (found[field] === null) delete found[field];
      if (found[field] !== undefined && !FIELDS[field](found[field])) this.discard(name, field);
    }
    return found;
  }

  /** The rooms whose record has this field, the lost ones too. */
  namesWith(field: keyof RoomRecord): string[] {
    return Object.keys(this.rooms).filter((name) => {
      const record = this.rooms[name];
      return isRecord(record) && record[field] !== undefined;
    });
  }

  /** Notes that the rooms which were tended before, and are not among `owned`, are lost. */
  noteLosses(owned: ReadonlyMap<string, unknown>): void {
    for (const name of Object.keys(this.rooms)) {
      const record = this.rooms[name];
      if (!owned.has(name) && isRecord(record) && record.inherited !== undefined)
        record.isLost = true;
    }
  }

  /** What `scoutRoom` gave for each room that has been in sight near a home, not checked. */
  seen(): Fields {
    const { seen } = this.data;
    if (isRecord(seen)) return seen;
    if (seen != null) this.setAside(".seen", seen);
    return (this.data.seen = {});
  }

  /** How often `seen` has changed, and for each room in it the tick and the number of structures at its last look. */
  scouting(): { revision: number; looks: Fields } {
    const { scouting } = this.data;
    const isSound = isRecord(scouting) && isNumber(scouting.revision) && isRecord(scouting.looks);
    return (this.data.scouting = isSound ? scouting : { revision: 0, looks: {} }) as {
      revision: number;
      looks: Fields;
    };
  }

  /** The kinds of work that had no turn in the last tick. A global reset must not make them wait anew. */
  get refusals(): Refusals {
    return isRecord(this.data.refusals) ? this.data.refusals : {};
  }

  set refusals(refusals: Refusals) {
    if (Object.keys(refusals).length > 0) this.data.refusals = refusals;
    else if ("refusals" in this.data) delete this.data.refusals;
  }

  /** Moves what is remembered of a room aside, as damaged. */
  forget(name: string): void {
    this.setAside(`.seen.${name}`, this.seen()[name]);
    delete this.seen()[name];
  }

  /** Moves a damaged field out of a room's record. */
  discard(name: string, field: keyof RoomRecord): void {
    const record = this.rooms[name] as RoomRecord;
    this.setAside(`.rooms.${name}.${field}`, record[field]);
    delete record[field];
    // Made anew, the list could take in what the player has built since.
    if (field === "inherited") record.inherited = "";
  }

  /** Opens a packed plan in a room's `field`, which is discarded if that is damaged. */
  unpack(name: string, field: keyof RoomRecord, packed: string): Plan | undefined {
    try {
      return unpackPlan(packed);
    } catch (error) {
      if (isFromLaterRelease(packed)) throw error;
      this.discard(name, field);
      return undefined;
    }
  }

  private setAside(path: string, value: unknown): void {
    const earlier = this.data.setAside ?? [];
    const where = `Memory.bastion${path}`;
    this.data.setAside = [...(isList(earlier) ? earlier : [earlier]), { where, value }];
    log(`${where} is damaged, and was moved to Memory.bastion.setAside`);
  }
}
