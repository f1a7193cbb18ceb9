// The building of one room's plan. Nearly every tick finds the room as the last one left it, so it
// is examined again only when a few counts say that it has changed.

import { type Position, showPosition, tileOf } from "../../model/geometry";
import { isStructureType } from "../../model/structures";
import { BUILD_ORDER } from "../allowance";
import { type LiveStructure, sitesIn, structuresIn } from "../live-room";
import { piecesIn } from "../old-base";
import { type Agenda, examine, type Goal, type Wanted } from "./agenda";
import { isInUse } from "./clearing";
import { ERR_BUSY, ERR_FULL, log, OK, type OwnRoom, tickNow } from "./host";
import { inheritedAmong } from "./inherited";
import { NukeWatch } from "./nukes";
import type { Visit } from "./planning";
import { paceRamparts } from "./ramparts";
import { countsOf, isDue, RECHECK_TICKS } from "./rest";
import type { Demolish } from "./settings";
import type { Blocker, RoomStatus } from "./status";

/** Each costs 0.2 ms, like every order to the game. */
const DEMOLITIONS_A_TICK = 15;

const NO_AGENDA: Agenda = {
  wanted: [],
  demolitions: [],
  blockers: [],
  isUnderWay: false,
  watched: new Set(),
  progress: 0,
};

type Removable = LiveStructure & { destroy(): number; remove(): number };

/** A room's construction in this tick, once its agenda is up to date. */
export class Works {
  /** The player's sites in the room, with those placed and without those withdrawn in this tick. */
  open = 0;
  private agenda = NO_AGENDA;
  private readonly nukes = new NukeWatch();
  private watched: string[] = [];
  private counts = "";
  private recheckAt = -Infinity;
  /** The tick of the last order to the game, which shows its effect in the next. */
  private actedAt: number | undefined;
  /** The blockers that only the game's answers in this tick tell of. */
  private refusals: Blocker[] = [];
  private placed = 0;
  private withdrawn = new Set<LiveStructure>();

  constructor(
    readonly goal: Goal,
    public room: OwnRoom,
  ) {}

  /** Brings the agenda up to date. False if this tick's orders were given already. */
  visit(visit: Visit, demolish: Demolish): boolean {
    const { room, record } = visit;
    const time = tickNow();
    const isSame = countsOf(room, record, demolish, this.watched) === this.counts;
    if (isSame && this.actedAt === time) return false;
    this.refusals = [];
    if (!isSame || isDue(time, this.recheckAt) || this.actedAt !== undefined) {
      this.examine(visit, demolish, time);
      this.watched = Array.from(this.agenda.watched);
      this.counts = countsOf(room, record, demolish, this.watched);
      const { state, nukeRamparts } = this.status;
      if (state === "done" && !nukeRamparts)
        record.rest = { counts: this.counts, watched: this.watched, until: this.recheckAt };
      else delete record.rest;
    }
    this.room = room;
    this.open = 0;
    for (const site of sitesIn(room)) if (site.my !== false) this.open++;
    this.actedAt = undefined;
    this.placed = 0;
    if (this.withdrawn.size > 0) this.withdrawn = new Set();
    return true;
  }

  /** The next site to place, if there is one. */
  get next(): Wanted | undefined {
    return this.agenda.wanted[this.placed];
  }

  get wantedCount(): number {
    return this.agenda.wanted.length - this.placed;
  }

  get status(): RoomStatus {
    const { wanted, demolitions, isUnderWay, progress } = this.agenda;
    const blockers = [...this.agenda.blockers, ...this.refusals];
    const isBusy = isUnderWay || wanted.length > 0 || demolitions.length > this.refusals.length;
    return {
      state: isBusy ? "building" : blockers.length > 0 ? "blocked" : "done",
      progress,
      blockers,
      ...(this.nukes.covers.length > 0 && { nukeRamparts: this.nukes.covers }),
    };
  }

  demolish(): void {
    const { demolitions } = this.agenda;
    for (const doomed of demolitions.slice(0, DEMOLITIONS_A_TICK)) {
      const { x, y, structureType, isSite } = doomed;
      const isIt = (each: LiveStructure) =>
        each.structureType === structureType && tileOf(each.pos) === tileOf(doomed);
      const object = (isSite ? sitesIn : structuresIn)(this.room).find(isIt) as
        Removable | undefined;
      // The agenda may be ticks old, and a store may have been filled since.
      const answer = !object || isInUse(object) ? OK : isSite ? object.remove() : object.destroy();
      if (answer === OK) {
        this.actedAt = tickNow();
        if (object && !isInUse(object))
          log(
            `${this.room.name} demolishes the ${structureType} at ${showPosition(doomed)}. ${doomed.offence}.`,
          );
      } else if (answer === ERR_BUSY) {
        const wait =
          "Nothing can be destroyed while hostile creeps are in the room; then it goes by itself.";
        this.refusals = demolitions.map((each) => ({
          x: each.x,
          y: each.y,
          structureType: each.structureType,
          reason: `${each.offence}. ${wait}`,
        }));
        return;
      } else {
        const reason = `${doomed.offence}. The game refuses to destroy it, with the code ${answer}.`;
        this.refusals.push({ x, y, structureType, reason });
      }
    }
  }

  /** Places the `next` site. False if the player has no place left. */
  place(): boolean {
    const { wanted, blockers } = this.agenda;
    const { x, y, structureType } = wanted[this.placed];
    const answer = this.room.createConstructionSite(x, y, structureType);
    if (answer === OK) {
      this.placed++;
      this.open++;
      this.actedAt = tickNow();
    } else if (answer !== ERR_FULL) {
      wanted.splice(this.placed, 1);
      const reason = `The game refuses its site, with the code ${answer}. Try to place it by hand.`;
      blockers.push({ x, y, structureType, reason });
    }
    return answer !== ERR_FULL;
  }

  /** The plan's sites that nobody has worked on and that can wait, the least useful first. */
  idleSites(): LiveStructure[] {
    const rankOf = (site: LiveStructure) =>
      (BUILD_ORDER as readonly string[]).indexOf(site.structureType);
    const isIdle = (site: LiveStructure) => {
      const { structureType, pos, my, progress } = site;
      if (!isStructureType(structureType) || structureType === "spawn" || structureType === "tower")
        return false;
      const isPlanned = this.goal.floor.has({
        structureType,
        x: pos.x,
        y: pos.y,
        isForeign: my === false,
      });
      return isPlanned && !progress && !this.isCover(pos) && !this.withdrawn.has(site);
    };
    return sitesIn(this.room)
      .filter(isIdle)
      .sort((one, other) => rankOf(other) - rankOf(one));
  }

  /** Gives up the place of one of `idleSites`, from the next tick on. */
  withdraw(site: LiveStructure): void {
    (site as Removable).remove();
    this.withdrawn.add(site);
    this.open--;
    this.actedAt = tickNow();
  }

  private isCover(at: Position): boolean {
    return this.nukes.covers.some((cover) => tileOf(cover) === tileOf(at));
  }

  private examine(visit: Visit, demolish: Demolish, time: number): void {
    const { goal } = this;
    const contents = piecesIn(visit.room, goal.ground);
    const inherited = inheritedAmong(visit, contents.structures);
    this.nukes.update(visit.room, goal.ground, contents.structures);
    const { covers } = this.nukes;
    const ramparts = [...contents.structures, ...contents.sites].filter(
      (piece) =>
        piece.structureType === "rampart" && (goal.floor.has(piece) || this.isCover(piece)),
    );
    const pace = paceRamparts(visit.record, ramparts, time, covers);
    const powers = {
      demolish,
      level: visit.room.controller.level,
      inherited,
      // An extractor that the game refuses is no sign of a plan for another room.
      isPlanSound: Array.from(goal.misfits).every(
        ({ structureType }) => structureType === "extractor",
      ),
    };
    this.agenda = examine(goal, { ...contents, covers }, powers, pace);
    this.recheckAt = Math.min(time + RECHECK_TICKS, pace.resumesAt);
  }
}
