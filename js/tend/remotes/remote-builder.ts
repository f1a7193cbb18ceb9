// The building of one home's remotes, in the rooms that are in sight.

import type { Remotes } from "../../model/colony";
import { type Position, tileOf } from "../../model/geometry";
import { type LiveRoom, type LiveStructure, sitesIn, structuresIn } from "../../game/live-room";
import { costOn } from "../../construction/game-rules";
import { type Job, MINE } from "../../construction/job";
import { inOrder, type Prioritize } from "../../construction/queue";
import { SERVER_RULES } from "../../game/game-rules";
import { roomInSight, tickNow } from "../../game/host";
import { ERR_FULL, OK, placeSite } from "../../game/orders";
import { HELD_BACK, PRIORITY_TICKS } from "../priority";
import type { RemoteStatus } from "../status";

/** Ticks after which a room is examined though its counts are the same, and refused sites are tried again. */
const RECHECK_TICKS = 250;
/** A creep's life. Who has not come back by then is not building there. */
const ABANDONED_TICKS = 1500;

export interface RemoteSite extends Position {
  room: string;
  structureType: "road" | "container";
}

/** One of `Game.constructionSites`, which also lists those out of sight. */
export interface OwnSite extends LiveStructure {
  readonly pos: Readonly<Position> & { readonly roomName?: string };
  remove(): unknown;
}

/** The setting `priority`, for the jobs in the room of this name. */
type PrioritizeIn = (room: string) => Prioritize | undefined;

const keyOf = (room: string | undefined, type: string, at: Position) =>
  `${room} ${type} ${tileOf(at)}`;

/** Each mine's container and then its roads, in the order in which the mines pay. */
function sitesOf({ sources, rooms }: Remotes): RemoteSite[] {
  const sites: RemoteSite[] = [];
  sources.forEach((_, index) => {
    for (const structureType of ["container", "road"] as const) {
      for (const [room, { buildings }] of Object.entries(rooms)) {
        for (const { x, y, source = 0 } of buildings[structureType])
          if (source === index) sites.push({ room, x, y, structureType });
      }
    }
  });
  return sites;
}

type MineJob = Job & RemoteSite;

/** The site's room must be in sight. */
function jobOf(site: RemoteSite): MineJob {
  const terrain = (roomInSight(site.room) as LiveRoom).getTerrain().get(site.x, site.y);
  return {
    action: "build",
    ...site,
    energy: costOn(terrain, site.structureType, SERVER_RULES),
    ...MINE,
  };
}

export class RemoteBuilder {
  /** What does not stand in the rooms in sight and is not held back, in order. */
  jobs: MineJob[] = [];
  /** How many roads and containers do not stand in the rooms in sight. */
  missing = 0;
  private wanted: RemoteSite[] = [];
  blockers: RemoteStatus["blockers"] = [];
  private readonly sites: RemoteSite[];
  private readonly keys: Set<string>;
  private readonly seenAt = new Map<string, number>();
  /** The keys of the sites that the setting `priority` holds back. */
  private held = new Set<string>();
  private counts = "";
  private examinedAt = -Infinity;

  constructor(
    readonly packed: string,
    readonly remotes: Remotes,
  ) {
    this.sites = sitesOf(remotes);
    this.keys = new Set(this.sites.map((site) => keyOf(site.room, site.structureType, site)));
  }

  has({ pos, structureType }: OwnSite): boolean {
    return this.keys.has(keyOf(pos.roomName, structureType, pos));
  }

  /** Whether nobody has begun the site, and it is held back or long out of sight. */
  isUnwanted({ pos, progress, structureType }: OwnSite): boolean {
    const unseenFor = tickNow() - (this.seenAt.get(pos.roomName ?? "") ?? Infinity);
    return (
      !progress &&
      (unseenFor > ABANDONED_TICKS || this.held.has(keyOf(pos.roomName, structureType, pos)))
    );
  }

  /** Brings what is wanted up to date. */
  update(prioritizeIn: PrioritizeIn | undefined): void {
    const time = tickNow();
    let counts = "";
    for (const name of Object.keys(this.remotes.rooms)) {
      const room = roomInSight(name);
      if (room || !this.seenAt.has(name)) this.seenAt.set(name, time);
      counts += room ? `${structuresIn(room).length} ${sitesIn(room).length},` : ",";
    }
    const isDue =
      Math.abs(time - this.examinedAt) >= (prioritizeIn ? PRIORITY_TICKS : RECHECK_TICKS);
    if (counts === this.counts && !isDue) return;
    if (isDue) [this.blockers, this.examinedAt] = [[], time];
    this.counts = counts;
    this.examine(prioritizeIn);
  }

  /** The next site to place, without those of one room. */
  next(except: string | undefined): RemoteSite | undefined {
    return this.wanted.find(({ room }) => room !== except);
  }

  /** Places one that `next` gave, and returns the game's answer. */
  place(site: RemoteSite): number {
    const answer = placeSite(roomInSight(site.room) as LiveRoom, site);
    if (answer === ERR_FULL) return answer;
    this.wanted = this.wanted.filter((other) => other !== site);
    // A tick that times out loses its orders, so the next one looks again.
    this.counts = "";
    const { room, x, y, structureType } = site;
    if (answer !== OK)
      this.blockers.push({
        room,
        x,
        y,
        structureType,
        reason: `The game refuses its site, with the code ${answer}.`,
      });
    return answer;
  }

  private examine(prioritizeIn: PrioritizeIn | undefined): void {
    const [standing, taken] = [new Set<string>(), new Set<string>()];
    const inSight = Object.keys(this.remotes.rooms).filter((name) => {
      const room = roomInSight(name);
      for (const { structureType, pos } of room ? structuresIn(room) : [])
        standing.add(keyOf(name, structureType, pos));
      for (const { pos } of room ? sitesIn(room) : []) taken.add(keyOf(name, "", pos));
      return room !== undefined;
    });
    for (const blocker of this.blockers) taken.add(keyOf(blocker.room, "", blocker));
    const missing = this.sites.filter(
      (site) =>
        inSight.includes(site.room) && !standing.has(keyOf(site.room, site.structureType, site)),
    );
    this.missing = missing.length;
    this.held = new Set();
    this.jobs = inOrder(this.prioritized(missing.map(jobOf), prioritizeIn));
    this.wanted = this.jobs.filter((job) => !taken.has(keyOf(job.room, "", job)));
  }

  private prioritized(jobs: readonly MineJob[], prioritizeIn: PrioritizeIn | undefined): MineJob[] {
    const ranked: MineJob[] = [];
    for (const job of jobs) {
      const { room, structureType, x, y } = job;
      const priority = prioritizeIn?.(room)?.(job) ?? job.priority;
      if (typeof priority === "number") ranked.push({ ...job, priority });
      else this.held.add(keyOf(room, structureType, job));
      const isFault = typeof priority === "string" && priority !== HELD_BACK;
      if (isFault && !this.blockers.some(({ reason }) => reason === priority))
        this.blockers.push({ room, x, y, structureType, reason: priority });
    }
    return ranked;
  }
}
