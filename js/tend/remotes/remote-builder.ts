// Places and withdraws the sites of one home's mines.

import { roomInSight, tickNow } from "../../game/host";
import { type LiveRoom, sitesIn } from "../../game/live-room";
import { ERR_FULL, OK, placeSite } from "../../game/orders";
import { tileOf } from "../../model/geometry";
import { isDue, RECHECK_TICKS } from "../changes";
import { PRIORITY_TICKS } from "../priority";
import type { RoomBuilder } from "../room-builder";
import type { RemoteBlocker } from "../status";
import type { RoomRecord } from "../store";
import { findMineJobs, type MineJob, type MineJobs, type PrioritizeIn } from "./mine-jobs";
import { remoteKeyOf, type Mine, type Mines } from "./mines";
import { keepSites, type OwnSite } from "./remote-sites";

/** A creep's life. Who has not come back by then is not building there. */
const ABANDONED_TICKS = 1500;

const TILE_TAKEN = "Another construction site is on its tile.";

export class RemoteBuilder {
  found: MineJobs = { due: [], waiting: [], missing: 0, blockers: [] };
  recheckAt = -Infinity;
  /** Whether it has placed or withdrawn a site in this tick. */
  hasActed = false;
  /** Our sites, with those placed and without those withdrawn in this tick. A new one has no object yet. */
  private open = new Map<string, OwnSite | undefined>();
  private dueByKey = new Map<string, MineJob>();
  /** The due jobs that have no site, and whose room takes one. */
  private wanted: MineJob[] = [];
  private refused = new Map<string, RemoteBlocker>();
  private record!: RoomRecord;
  private base!: RoomBuilder;
  private sitesPerRoom = 0;
  private stamp = "";

  constructor(private readonly mines: Mines) {}

  get hasBegun(): boolean {
    return this.stamp !== "";
  }

  get openCount(): number {
    return this.open.size;
  }

  get blockers(): RemoteBlocker[] {
    return [...this.found.blockers, ...Array.from(this.refused.values())];
  }

  /** Brings the jobs up to date, and withdraws the idle sites that are no longer wanted. */
  begin(
    record: RoomRecord,
    base: RoomBuilder,
    sites: ReadonlyMap<string, OwnSite>,
    sitesPerRoom: number,
    prioritizeIn: PrioritizeIn | undefined,
  ): void {
    Object.assign(this, { record, base, sitesPerRoom });
    const stamp = `${this.mines.revision} ${base.revision} ${!!prioritizeIn}`;
    const isTime = isDue(tickNow(), this.recheckAt);
    if (isTime) {
      this.recheckAt = tickNow() + (prioritizeIn ? PRIORITY_TICKS : RECHECK_TICKS);
      this.refused.clear();
    }
    if (isTime || stamp !== this.stamp) {
      this.found = findMineJobs(this.mines, base, prioritizeIn);
      this.dueByKey = new Map(this.found.due.map((job) => [remoteKeyOf(job), job]));
      this.stamp = stamp;
    }
    // In the home, idle sites give their places and their tiles up to the base.
    let owed = base.open >= sitesPerRoom ? base.wanted.length : 0;
    this.open = keepSites(record, sites, (key, { pos }) => {
      const job = this.dueByKey.get(key);
      if (!job || tickNow() - (record.mineRooms?.[job.room]?.seenAt ?? 0) > ABANDONED_TICKS)
        return false;
      return job.room !== this.mines.home || !(owed-- > 0 || base.wantsTile(pos));
    });
    this.hasActed = this.open.size < (record.remoteSites?.length ?? 0);
    const takesSites = this.mines.rooms.filter(
      (room) => roomInSight(room) && !this.mines.isHeldByInvaders(room),
    );
    this.wanted = [];
    this.dueByKey.forEach((job, key) => {
      if (takesSites.includes(job.room) && !sites.has(key) && !this.refused.has(key))
        this.wanted.push(job);
    });
  }

  /** The most urgent job without a site. Among equals, the mine that has the fewest sites goes first. */
  next(): MineJob | undefined {
    const { base } = this;
    // The home takes a mine's site only while its base wants none, and within its quota.
    const isHomeFree = base.wanted.length === 0 && base.open < this.sitesPerRoom;
    const counts = this.countsByMine();
    let best: MineJob | undefined;
    for (const job of this.wanted) {
      if (best && job.priority < best.priority) break;
      if (job.room === this.mines.home && !isHomeFree) continue;
      if (!best || (counts.get(job.mine) ?? 0) < (counts.get(best.mine) ?? 0)) best = job;
    }
    return best;
  }

  /** The job whose idle site must make way for `job`: a lesser one, or one of a mine with more than its share. */
  lesserThan(job: MineJob): MineJob | undefined {
    const counts = this.countsByMine();
    const countOf = ({ mine }: MineJob) => counts.get(mine) ?? 0;
    const leads = (one: MineJob, other: MineJob, margin: number) =>
      (one.priority - other.priority || countOf(other) - countOf(one) - margin) > 0;
    let least: MineJob | undefined;
    this.open.forEach((site, key) => {
      const other = this.dueByKey.get(key);
      if (other && site && !site.progress && (!least || !leads(other, least, 0))) least = other;
    });
    return least && leads(job, least, 1) ? least : undefined;
  }

  withdraw(job: MineJob): void {
    this.hasActed = true;
    this.open.get(remoteKeyOf(job))?.remove();
    this.open.delete(remoteKeyOf(job));
  }

  /** Places one that `next` gave, and returns the game's answer. */
  place(job: MineJob): number {
    const { room: name, x, y, structureType } = job;
    const room = roomInSight(name) as LiveRoom;
    const answer = placeSite(room, job);
    if (answer === ERR_FULL) return answer;
    this.hasActed = true;
    this.wanted = this.wanted.filter((other) => other !== job);
    if (answer === OK) {
      this.open.set(remoteKeyOf(job), undefined);
      (this.record.remoteSites ??= []).push(remoteKeyOf(job));
      if (name === this.mines.home) this.base.open++;
    } else {
      const isTaken = sitesIn(room).some(({ pos }) => tileOf(pos) === tileOf(job));
      const reason = isTaken ? TILE_TAKEN : `The game refuses its site, with the code ${answer}.`;
      this.refused.set(remoteKeyOf(job), { room: name, x, y, structureType, reason });
    }
    return answer;
  }

  private countsByMine(): Map<Mine, number> {
    const counts = new Map<Mine, number>();
    this.open.forEach((_, key) => {
      const mine = this.dueByKey.get(key)?.mine;
      if (mine) counts.set(mine, (counts.get(mine) ?? 0) + 1);
    });
    return counts;
  }
}
