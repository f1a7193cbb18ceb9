// Puts a room's jobs in order, and chooses those to act on now.

import { tileOf } from "../model/geometry";
import type { Site } from "../model/rules";
import { nounOf } from "../model/structures";
import type { Comparison } from "./comparison";
import type { Jobs } from "./find-jobs";
import {
  type Blocker,
  blockerAt,
  type Build,
  type Demolition,
  isCover,
  type Job,
  type Rank,
  stopsAttackers,
} from "./job";
import { isIdleSite, isUnrepairedRampart, type Piece } from "./piece";

/**
 * A new rampart has one hit, and is gone within 100 ticks unless it is repaired. More than this many
 * unbuilt or unrepaired at once would outrun one builder or tower.
 */
export const MOST_NEW_RAMPARTS = 4;

/** The priority that a job gets, or the reason for which it is held back. */
export type Prioritize = (job: Omit<Job, "room">) => number | string;

export interface QueueSettings {
  prioritize?: Prioritize;
  mostNewRamparts?: number;
}

export interface Queue {
  /** All builds that are not held back, the most urgent first. */
  builds: Build[];
  /** The builds that want a place for their site, the most urgent first. */
  wanted: Build[];
  demolitions: Demolition[];
  /** The idle sites of ours that go now. */
  withdrawals: Piece[];
  /** The builds whose site is ours and idle, and so may give its place up, the least urgent first. */
  idle: Build[];
  /** One blocker for each type and reason of the jobs that are held back. */
  held: Blocker[];
  /** The sites of the player's own that keep a build's site off its tile. */
  sitesInTheWay: Blocker[];
  /** The first rampart that waits for the new ones to be repaired. */
  waitingRampart: Build | undefined;
}

/** Sorts by falling priority. Equals keep their order, which Node 10's own sort does not see to. */
export function inOrder<Item extends Pick<Job, "priority">>(items: readonly Item[]): Item[] {
  return items
    .map((item, index) => ({ item, index }))
    .sort((one, other) => other.item.priority - one.item.priority || one.index - other.index)
    .map(({ item }) => item);
}

/** The wanted ramparts that stand but are not repaired yet. */
export const unrepairedRamparts = (room: Comparison): Piece[] =>
  room.now
    .all("rampart")
    .filter((each) => isUnrepairedRampart("rampart", each.hits) && room.isWanted(each));

class QueueMaker implements Queue {
  readonly builds: Build[];
  wanted: Build[] = [];
  readonly demolitions: Demolition[];
  readonly withdrawals: Piece[];
  readonly idle: Build[] = [];
  readonly held: Blocker[] = [];
  readonly sitesInTheWay: Blocker[] = [];
  waitingRampart: Build | undefined;
  private readonly claimed = new Set<number>();
  /** The ramparts that are unrepaired, open or wanted. */
  private readonly newRamparts: Site[];

  constructor(
    private readonly room: Comparison,
    jobs: Pick<Jobs, "builds" | "demolitions">,
    private readonly settings: QueueSettings,
  ) {
    this.withdrawals = [...room.staleSites];
    this.demolitions = inOrder(this.ranked(jobs.demolitions));
    const builds = (this.builds = inOrder(this.rankedBuilds(jobs.builds)));
    const open = builds.filter(({ state }) => state === "open");
    this.idle = open.filter((build) => this.idleSiteAt(build)).reverse();
    this.newRamparts = [
      ...unrepairedRamparts(room),
      ...open.filter(({ structureType }) => structureType === "rampart"),
    ];
    for (const build of builds)
      if (build.state === "ready" || build.replaces.length > 0) this.offer(build);
    // Until the next tick, a stale site still holds its tile and its place under the limit.
    const isClear = (build: Build) =>
      stopsAttackers(build) && !room.staleSites.some((site) => tileOf(site) === tileOf(build));
    if (room.staleSites.length > 0) this.wanted = this.wanted.filter(isClear);
  }

  private idleSiteAt(at: Site): Piece | undefined {
    return this.room.sites.at(tileOf(at)).find(isIdleSite);
  }

  /** A job's priority, or undefined if it is held back. */
  private priorityOf(
    action: Job["action"],
    site: Site,
    rank: Rank,
    energy: number,
  ): number | undefined {
    const { prioritize } = this.settings;
    const { structureType, x, y } = site;
    const { purpose, priority } = rank;
    const answer =
      prioritize?.({ action, structureType, x, y, purpose, energy, priority }) ?? priority;
    if (typeof answer === "number") return answer;
    const isNamed = (other: Blocker) =>
      other.structureType === structureType && other.reason === answer;
    if (!this.held.some(isNamed)) this.held.push(blockerAt(site, answer));
    return undefined;
  }

  private ranked(demolitions: readonly Demolition[]): Demolition[] {
    const ranked: Demolition[] = [];
    for (const demolition of demolitions) {
      const priority = this.priorityOf("demolish", demolition.piece, demolition, 0);
      if (priority !== undefined) ranked.push({ ...demolition, priority });
    }
    return ranked;
  }

  private rankedBuilds(builds: readonly Build[]): Build[] {
    const ranked: Build[] = [];
    for (const build of builds) {
      const [site] = build.state === "open" ? this.room.sites.at(tileOf(build)) : [];
      const priority = this.priorityOf(
        "build",
        build,
        build,
        build.cost - (site?.site?.progress ?? 0),
      );
      if (priority === undefined) {
        if (site && isIdleSite(site)) this.withdrawals.push(site);
      } else if (this.ranked(build.replaces).length === build.replaces.length) {
        ranked.push({ ...build, priority });
      }
    }
    return ranked;
  }

  private offer(build: Build): void {
    const tile = tileOf(build);
    if (this.claimed.has(tile)) return;
    // A rampart that waits its turn keeps its tile, since a road's site would only have to make way.
    this.claimed.add(tile);
    if (!this.hasPaceFor(build)) return;
    const isReplaced = (site: Piece) => build.replaces.some(({ piece }) => piece === site);
    const [site] = this.room.sites.at(tile).filter((each) => !isReplaced(each));
    if (site) return this.competeWith(site, build);
    this.wanted.push(build);
    if (build.structureType === "rampart") this.newRamparts.push(build);
  }

  /** Covers do not wait for the other ramparts, and those against attackers only for a bot that repairs none. */
  private hasPaceFor(build: Build): boolean {
    const { mostNewRamparts = MOST_NEW_RAMPARTS } = this.settings;
    if (build.structureType !== "rampart") return true;
    if (stopsAttackers(build) && mostNewRamparts >= MOST_NEW_RAMPARTS) return true;
    const isAhead = (other: Site) => !isCover(build) || this.room.covers.has(other);
    if (this.newRamparts.filter(isAhead).length < mostNewRamparts) return true;
    this.waitingRampart ??= build;
    return false;
  }

  /** A tile holds one site at a time, so a lesser one of ours makes way. */
  private competeWith(site: Piece, build: Build): void {
    const index = this.idle.findIndex((other) => tileOf(other) === tileOf(site));
    if (index >= 0 && this.idle[index].priority < build.priority) {
      this.idle.splice(index, 1);
      this.withdrawals.push(site);
      if (build.structureType === "rampart") this.newRamparts.push(build);
    } else if (stopsAttackers(build) && site.site?.isOurs && site.structureType === "road") {
      // The little that has gone into a road is worth less than the ticks that it would take to finish.
      this.withdrawals.push(site);
    } else if (!site.site?.isOurs && !site.isForeign && !this.room.isWanted(site)) {
      const reason = `Your site keeps that of a planned ${nounOf(build.structureType)} off its tile. Finish it, or remove it.`;
      this.sitesInTheWay.push(blockerAt(site, reason));
    }
  }
}

export const queueOf = (
  room: Comparison,
  jobs: Pick<Jobs, "builds" | "demolitions">,
  settings: QueueSettings = {},
): Queue => new QueueMaker(room, jobs, settings);
