// Carries one room's jobs out. The room is examined again only when it has changed.

import type { Blueprint } from "../construction/blueprint";
import { sentenceOf } from "../construction/demolitions";
import {
  type Blocker,
  blockerAt,
  type Build,
  type Demolition,
  isCover,
  isPressing,
  type Job,
  type Rank,
} from "../construction/job";
import { keyOf, type Piece } from "../construction/piece";
import { inOrder } from "../construction/queue";
import { log, type OwnRoom, tickNow } from "../game/host";
import { sitesIn } from "../game/live-room";
import { demolish, ERR_BUSY, ERR_FULL, OK, placeSite } from "../game/orders";
import { type Position, showPosition, tileOf } from "../model/geometry";
import type { Site } from "../model/rules";
import { isDue, stampOf } from "./changes";
import type { Covers } from "./covers";
import { type Examination, examine } from "./examination";
import { type Report, reportOf } from "./report";
import type { Settings } from "./settings";
import type { TendedRoom } from "./tended-room";

/** The most demolitions and withdrawals in a tick. Each costs 0.2 ms, like every order to the game. */
const REMOVALS_PER_TICK = 15;

const HOSTILES =
  "Nothing can be destroyed while hostile creeps are in the room; then it goes by itself.";

/** A room's `counts`, and what else its jobs follow from. */
const withCircumstances = (counts: string, { record }: TendedRoom, { priority }: Settings) =>
  `${counts} ${!!priority} ${record.siege?.failing.join()}`;

export class RoomBuilder {
  /** The player's sites in the room, with those placed and without those withdrawn in this tick. */
  open = 0;
  /** How many of those we placed. */
  ours = 0;
  /** The builds that still want a place in this tick, the most urgent first. */
  wanted: Build[] = [];
  /** The builds whose idle site may still give its place up in this tick, the least urgent first. */
  idle: Build[] = [];
  /** Set for this tick if the player has no place left for a site. */
  lacksPlace = false;
  /** Rises whenever the room is examined. */
  revision = 0;
  private tended!: TendedRoom;
  private found!: Examination;
  private stamp = "";
  /** The tick of the last order to the game, which shows its effect in the next. */
  private actedAt: number | undefined;
  /** The sites that the game has refused since the last examination, and the demolitions in this tick. */
  private refusedSites = new Map<Build, Blocker>();
  private refusedDemolitions = new Map<Demolition, Blocker>();

  constructor(readonly blueprint: Blueprint) {}

  get room(): OwnRoom {
    return this.tended.room;
  }

  /**
   * The places that the next job must leave free. An unrepaired rampart keeps its place for the one
   * that waits for it, which else would only push a lesser site out again.
   */
  get reserved(): number {
    const { queue, unrepairedRamparts } = this.found;
    const isLesser = this.wanted[0]?.priority < (queue.waitingRampart?.priority ?? -Infinity);
    return isLesser ? unrepairedRamparts : 0;
  }

  /** The first build that the mines must wait for. One that cannot be begun holds nothing up. */
  get pressingNeed(): Build | undefined {
    return this.found.queue.builds.find(
      (build) => ["ready", "open"].includes(build.state) && isPressing(build, this.blueprint),
    );
  }

  get covers(): Covers {
    return this.found.covers;
  }

  /** The jobs in order, each with all the energy that it takes. */
  jobs(): Job[] {
    const { builds, demolitions } = this.found.queue;
    const jobOf = (
      action: Job["action"],
      { structureType, x, y }: Site,
      { purpose, priority }: Rank,
      energy = 0,
    ): Job => ({
      action,
      structureType,
      room: this.room.name,
      x,
      y,
      purpose,
      energy,
      priority,
    });
    return inOrder([
      ...demolitions
        .concat(...builds.map(({ replaces }) => replaces))
        .map((each) => jobOf("demolish", each.piece, each)),
      ...builds.map((build) => jobOf("build", build, build, build.cost)),
    ]);
  }

  /** Whether the room must be examined before its jobs are of use. Its tenure must be up to date. */
  isOutdated(tended: TendedRoom, settings: Settings): boolean {
    const { room, record } = tended;
    const counts = stampOf(room, record, settings.demolish, this.found?.watched ?? []);
    if (withCircumstances(counts, tended, settings) !== this.stamp) return true;
    if (!tended.attackers.every((at) => this.covers.attack?.outside.has(tileOf(at)))) return true;
    if (this.actedAt === tickNow()) return false;
    return this.actedAt !== undefined || isDue(tickNow(), this.found.recheckAt);
  }

  examine(tended: TendedRoom, settings: Settings): void {
    const { room, record } = (this.tended = tended);
    this.stamp = "";
    this.found = examine(tended, this.blueprint, settings);
    this.revision++;
    this.actedAt = undefined;
    this.refusedSites = new Map();
    const { watched, recheckAt, jobs, queue, covers } = this.found;
    const left = [
      jobs.builds,
      jobs.demolitions,
      jobs.blockers,
      queue.withdrawals,
      covers.nukeRamparts,
      covers.nukedBarriers,
    ];
    const counts = stampOf(room, record, settings.demolish, watched);
    if (record.siege || left.some(({ length }) => length > 0)) delete record.rest;
    else record.rest = { counts, watched, until: recheckAt };
    this.stamp = withCircumstances(counts, tended, settings);
  }

  /** Gets ready to give this tick's orders. False if those were given already. */
  begin(tended: TendedRoom): boolean {
    const { room, record } = (this.tended = tended);
    if (this.actedAt === tickNow()) return false;
    const { wanted, idle } = this.found.queue;
    this.wanted = wanted.filter((build) => !this.refusedSites.has(build));
    this.idle = [...idle];
    this.open = 0;
    for (const site of sitesIn(room)) if (site.my !== false) this.open++;
    this.ours = record.sites?.length ?? 0;
    this.lacksPlace = false;
    if (this.refusedDemolitions.size > 0) this.refusedDemolitions = new Map();
    return true;
  }

  /** Withdraws the sites that are no longer wanted, and demolishes what need not wait for a place. */
  clear(): void {
    const { withdrawals, demolitions } = this.found.queue;
    let orders = REMOVALS_PER_TICK;
    for (const site of withdrawals) if (orders-- > 0) this.remove(site);
    // An order that the game refuses costs nothing.
    for (const demolition of demolitions) if (orders > 0 && this.demolish(demolition)) orders--;
  }

  /** Whether a build waits for a site that is not the base's to leave this tile. */
  wantsTile(at: Position): boolean {
    return this.found.queue.sitesInTheWay.some((site) => tileOf(site) === tileOf(at));
  }

  /** The room's first spawn or first tower, or a cover. */
  isVital(build: Build): boolean {
    const type = build.structureType;
    if (type !== "spawn" && type !== "tower") return isCover(build);
    const { room, queue } = this.found;
    const first = queue.wanted.find(({ structureType }) => structureType === type);
    return (
      room.counted(type).every(({ isForeign }) => isForeign) && this.wanted.includes(first as Build)
    );
  }

  /**
   * Gives a place to the first of `wanted`: its site, or the demolitions that make room for it. Gives
   * the game's answer.
   */
  placeNext(): number {
    const [build] = this.wanted;
    const answer = build.replaces.length > 0 ? this.replace(build) : this.place(build);
    if (answer === ERR_FULL) return answer;
    this.wanted.shift();
    if (answer === OK) {
      this.open++;
      this.ours++;
    }
    return answer;
  }

  /** Gives up the place of one of `idle`, from the next tick on. */
  withdraw(build: Build): void {
    this.idle = this.idle.filter((other) => other !== build);
    this.remove(this.found.room.sites.at(tileOf(build))[0]);
  }

  report(room: OwnRoom): Report {
    const { refusedSites, refusedDemolitions, lacksPlace } = this;
    return reportOf(room, this.found, { refusedSites, refusedDemolitions, lacksPlace });
  }

  private place(build: Build): number {
    const answer = placeSite(this.room, build);
    if (answer === OK) {
      (this.tended.record.sites ??= []).push(keyOf(build));
      this.actedAt = tickNow();
    } else if (answer !== ERR_FULL) {
      const reason = `The game refuses its site, with the code ${answer}. Try to place it by hand.`;
      this.refusedSites.set(build, blockerAt(build, reason));
    }
    return answer;
  }

  private replace({ replaces }: Build): number {
    return replaces.filter((demolition) => this.demolish(demolition)).length > 0 ? OK : ERR_BUSY;
  }

  private remove(site: Piece): void {
    demolish(this.room, site);
    this.open--;
    this.ours--;
    this.actedAt = tickNow();
  }

  private demolish(demolition: Demolition): boolean {
    const { piece, cause } = demolition;
    const answer = demolish(this.room, piece);
    if (answer === OK) {
      const what = `${piece.structureType}${piece.site ? " site" : ""} at ${showPosition(piece)}`;
      log(`${this.room.name} demolishes the ${what}: ${cause}`);
    }
    // A piece that has changed since it was read needs another look too.
    if (answer === OK || answer === undefined) this.actedAt = tickNow();
    else {
      const refusal =
        answer === ERR_BUSY ? HOSTILES : `The game refuses to destroy it, with the code ${answer}.`;
      this.refusedDemolitions.set(demolition, blockerAt(piece, `${sentenceOf(cause)} ${refusal}`));
    }
    return answer === OK;
  }
}
