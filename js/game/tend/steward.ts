// One room's way from no plan to a whole base, with what is worth keeping between ticks.

import { readPlanData } from "../../input/plan";
import { sitesIn, structuresIn } from "../live-room";
import { type Ground, piecesIn, readGround } from "../old-base";
import { Goal } from "./agenda";
import { type OwnRoom, tickNow } from "./host";
import { noteInherited } from "./inherited";
import { Picture } from "./picture";
import { causeOf, Planning, type Visit } from "./planning";
import { openRecord, planIn } from "./plans";
import { isAtRest } from "./rest";
import type { Settings } from "./settings";
import { logChange, messageOf, type RoomStatus, troubled } from "./status";
import type { RoomRecord, Store } from "./store";
import { Works } from "./works";

/** Ticks after which options that look the same are read again, since a callback may differ. */
const RECHECK_TICKS = 100;

export class Steward {
  /** When it last had a turn at planning, as a count of all turns. */
  lastTurn = 0;
  /** The room's construction, if it is to take part in this tick. */
  works: Works | undefined;
  private visit!: Visit;
  private ground: Ground | undefined;
  private readonly planning = new Planning();
  private building: { packed: string; works: Works; picture: Picture } | undefined;
  /** A search that threw. Unlike a `noFit` it is tried again after a global reset. */
  private failure: RoomRecord["noFit"];
  /** What the room and its options looked like when a `noFit` or `failure` was found to hold. */
  private checked: { looks: string; until: number } | undefined;
  private trouble: string | undefined;
  /** All stands, by the record alone, and the plan has not been opened since the global reset. */
  private isAtRest = false;

  get needsPlan(): boolean {
    return this.trouble === undefined && !this.isAtRest && !this.building && !this.refusal;
  }

  private get refusal(): RoomRecord["noFit"] {
    return this.visit.record.noFit ?? this.failure;
  }

  /** Runs a part of the room's tick. What it throws becomes the room's status. */
  guard(part: () => void): boolean {
    try {
      if (this.trouble === undefined) part();
    } catch (error) {
      this.trouble = messageOf(error);
    }
    return this.trouble === undefined;
  }

  arrive(room: OwnRoom, store: Store, settings: Settings): void {
    this.trouble = this.works = undefined;
    const record = openRecord(store, room.name);
    this.visit = { room, store, record };
    this.isAtRest = false;
    this.guard(() => {
      const mayRest = !this.building && !settings.draw && !settings.remotes;
      this.isAtRest = mayRest && isAtRest(room, record, settings.demolish, tickNow());
      if (this.isAtRest) return;
      if (record.inherited === undefined) {
        // A room without a record may be another under the same name, as in the Simulation.
        this.ground = this.building = undefined;
        noteInherited(this.visit, piecesIn(room, this.groundOf()).structures);
      }
      this.openPlan();
      if (!this.building && this.refusal) this.reconsider(settings.optionsFor(room));
    });
  }

  plan(settings: Settings, cpuMs: number): void {
    const { room, record } = this.visit;
    const options = settings.optionsFor(room);
    try {
      this.planning.takeTurn(this.visit, this.groundOf(), options, cpuMs);
    } catch (error) {
      delete record.search;
      this.failure = {
        error: messageOf(error),
        problem: causeOf(room, this.groundOf(), options),
      };
    }
    this.openPlan();
  }

  build({ demolish }: Settings): void {
    const works = this.building?.works;
    if (!works?.visit(this.visit, demolish)) return;
    works.demolish();
    this.works = works;
  }

  report({ draw }: Settings): RoomStatus {
    const { room, record } = this.visit;
    if (draw)
      this.guard(() => this.building?.picture.show(room, this.building.works.status.blockers));
    const status = this.status();
    logChange(room.name, status, record, this.refusal?.problem ?? room.controller.level);
    return status;
  }

  private status(): RoomStatus {
    if (this.trouble !== undefined) return troubled(this.trouble);
    if (this.isAtRest) return { state: "done", progress: 1, blockers: [] };
    if (this.building) return this.building.works.status;
    if (this.refusal) return troubled(this.refusal.error);
    return { state: "planning", progress: this.visit.record.search?.progress ?? 0, blockers: [] };
  }

  private groundOf(): Ground {
    return (this.ground ??= readGround(this.visit.room));
  }

  private openPlan(): void {
    const { room, store, record } = this.visit;
    if (this.building?.packed === record.plan) return;
    this.building = this.failure = undefined;
    const plan = planIn(store, room.name, record, room);
    if (!plan || record.plan === undefined) return;
    const works = new Works(new Goal(this.groundOf(), readPlanData(plan)), room);
    this.building = { packed: record.plan, works, picture: new Picture(plan) };
  }

  /** Drops the refusal if the room or the options have changed in a way that could matter. */
  private reconsider(options: unknown): void {
    const { room, record } = this.visit;
    const looks = JSON.stringify([structuresIn(room).length, sitesIn(room).length, options]);
    if (looks === this.checked?.looks && tickNow() < this.checked.until) return;
    this.checked = { looks, until: tickNow() + RECHECK_TICKS };
    if (causeOf(room, this.groundOf(), options) === this.refusal?.problem) return;
    delete record.noFit;
    this.failure = this.checked = undefined;
  }
}
