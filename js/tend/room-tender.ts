// One room's way from no plan to a whole base, with what is worth keeping between ticks.

import { Blueprint } from "../construction/blueprint";
import type { Ground } from "../construction/ground";
import { type OwnRoom, tickNow } from "../game/host";
import { nukesIn, sitesIn, structuresIn } from "../game/live-room";
import { readGround } from "../game/contents";
import type { Position } from "../model/geometry";
import type { Budget } from "./budget";
import { OPTIONS_TICKS, reportChangedOptions } from "./changed-options";
import { isAtRest, isDue } from "./changes";
import { Picture } from "./picture";
import { causeOf, Planning } from "./planning";
import { openRecord, planIn } from "./plans";
import type { Report } from "./report";
import { RoomBuilder } from "./room-builder";
import type { Settings } from "./settings";
import { type Siege, watchSiege } from "./siege";
import { logChange, messageOf, type RoomStatus, statusOf, troubled } from "./status";
import type { RoomRecord, Store } from "./store";
import { followTenure, isTenureCurrent } from "./tenure";
import type { TendedRoom } from "./tended-room";

/** Ticks after which the options of a room without a plan are read again though they look the same. */
const RETRY_TICKS = 100;

/** Which rooms get their turns first. A besieged one gets its own whatever the budget. */
const Urgency = { USUAL: 0, HARMED: 1, BESIEGED: 2 } as const;

function urgencyOf({ room, record }: TendedRoom): number {
  if (record.siege) return Urgency.BESIEGED;
  const hasLost = structuresIn(room).length < (record.tenure?.structures ?? 0);
  const isHarmed = hasLost || nukesIn(room).length > 0;
  return isHarmed ? Urgency.HARMED : Urgency.USUAL;
}

export class RoomTender {
  urgency: number = Urgency.USUAL;
  /** The room's construction, if it is to take part in this tick. */
  builder: RoomBuilder | undefined;
  private tended!: TendedRoom;
  private ground: Ground | undefined;
  private readonly planning = new Planning();
  private opened: { packed: string; builder: RoomBuilder; picture: Picture } | undefined;
  /** A search that threw. Unlike a `noFit` it is tried again after a global reset. */
  private failure: RoomRecord["noFit"];
  /** What the room and its options looked like when a `noFit` or `failure` was found to hold. */
  private checked: { looks: string; until: number } | undefined;
  private compareOptionsAt: number;
  private trouble: string | undefined;
  /** All stands, by the record alone, and the plan has not been opened since the global reset. */
  private isAtRest = false;
  /** The record's tenure, and the plan that is open, are those of this tick. */
  private isCurrent = false;

  /** `index` spreads the rooms' routine checks over the ticks. */
  constructor(index: number) {
    this.compareOptionsAt = tickNow() + (index % OPTIONS_TICKS);
  }

  get turnAt(): number {
    return Math.min(this.tended.record.turnAt ?? 0, tickNow());
  }

  get needsTurn(): boolean {
    return !this.isAtRest && (!this.isCurrent || this.needsPlan);
  }

  /** It has a plan, and is not known to be done. */
  get mayBuild(): boolean {
    const { plan, rest } = this.tended.record;
    const isDone = this.isAtRest || (this.examined && rest);
    return this.trouble === undefined && plan !== undefined && !isDone;
  }

  get needsPlan(): boolean {
    return this.trouble === undefined && this.tended.record.plan === undefined && !this.refusal;
  }

  /** The room's construction as it was last examined. */
  get examined(): RoomBuilder | undefined {
    return this.opened?.builder.revision ? this.opened.builder : undefined;
  }

  /** Set while attackers are in the room. */
  get siege(): Siege | undefined {
    const { record, attackers } = this.tended;
    const answer = this.examined?.covers.attack;
    return answer && record.siege && attackers.length > 0
      ? { record: record.siege, attackers, answer }
      : undefined;
  }

  private get refusal(): RoomRecord["noFit"] {
    return this.tended.record.noFit ?? this.failure;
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
    this.trouble = this.builder = undefined;
    this.isAtRest = false;
    const record = openRecord(store, room.name);
    // A room without a record may be another under the same name, as in the Simulation.
    if (record.inherited === undefined) this.ground = this.opened = undefined;
    const tended = (this.tended = {
      room,
      store,
      record,
      attackers: [] as Position[],
      ground: () => (this.ground ??= readGround(room)),
    });
    this.guard(() => {
      tended.attackers = watchSiege(room, record, settings.allies);
      const isSameTenure = isTenureCurrent(tended);
      if (isSameTenure && record.plan !== undefined && isDue(tickNow(), this.compareOptionsAt)) {
        this.compareOptionsAt = tickNow() + OPTIONS_TICKS;
        reportChangedOptions(tended, () => settings.optionsFor(room));
      }
      const mayRest = isSameTenure && !this.opened && !settings.draw && !record.siege;
      this.isAtRest = mayRest && isAtRest(room, record, settings.demolish, tickNow());
      this.isCurrent = isSameTenure && this.opened?.packed === record.plan;
      this.urgency = this.isAtRest ? Urgency.USUAL : urgencyOf(tended);
    });
  }

  /** Ends the room's rest, and gives its builder if the budget allows that. */
  wake(settings: Settings, budget: Budget): RoomBuilder | undefined {
    this.isAtRest = false;
    if (!this.builder) this.build(settings, budget);
    return this.builder;
  }

  plan(settings: Settings, budget: Budget, isLoading: boolean): void {
    const { room, record } = this.tended;
    record.turnAt = tickNow();
    this.guard(() => {
      this.open(settings);
      const options = settings.optionsFor(room);
      try {
        const time = { cpuMs: budget.spare, isLoading };
        this.planning.takeTurn(this.tended, options, settings.demolish, time);
      } catch (error) {
        delete record.search;
        this.failure = { error: messageOf(error), problem: causeOf(this.tended, options) };
      }
      this.isCurrent = record.plan === undefined;
    });
  }

  /** Brings the room's jobs up to date, and sets `builder` if the budget has allowed that. True if it took a turn. */
  build(settings: Settings, budget: Budget): boolean {
    if (this.isAtRest || this.needsPlan) return false;
    const isUrgent = this.urgency === Urgency.BESIEGED;
    let hadTurn = false;
    this.guard(() => {
      if (!this.isCurrent)
        hadTurn = budget.turn("opening", () => this.open(settings), { isUrgent });
      const { record, room } = this.tended;
      if (record.plan === undefined)
        return this.refusal && this.reconsider(settings.optionsFor(room));
      if (this.isCurrent && !this.opened?.builder.isOutdated(this.tended, settings))
        return this.begin();
      const examine = () => {
        record.turnAt = tickNow();
        this.open(settings);
        this.opened?.builder.examine(this.tended, settings);
        this.begin();
      };
      hadTurn = budget.turn("examination", examine, { isUrgent, isBehind: !this.isCurrent });
    });
    return hadTurn;
  }

  report({ draw }: Settings): RoomStatus {
    const { room, record } = this.tended;
    let report: Report | undefined;
    this.guard(() => {
      report = this.opened?.packed === record.plan ? this.examined?.report(room) : undefined;
      if (draw && report) this.opened?.picture.show(room, report.status.blockers);
    });
    if (report) {
      const { state, progress, energyLeft } = report.status;
      record.last = { state, progress, energyLeft };
    } else if (record.plan !== undefined && !this.isAtRest && this.trouble === undefined) {
      // The room waits for its turn.
      return { ...statusOf("building", 0), ...record.last };
    }
    if (!report || this.trouble !== undefined)
      report = { status: this.statusWithoutJobs(), stalledBy: [] };
    logChange(room.name, report, record, this.refusal?.problem ?? room.controller.level);
    return report.status;
  }

  private statusWithoutJobs(): RoomStatus {
    if (this.trouble !== undefined) return troubled(this.trouble);
    if (this.isAtRest) return statusOf("done", 1);
    if (this.refusal) return troubled(this.refusal.error);
    return statusOf("planning", this.tended.record.search?.progress ?? 0);
  }

  private begin(): void {
    const builder = this.opened?.builder;
    if (!builder?.begin(this.tended)) return;
    builder.clear();
    this.builder = builder;
  }

  private open({ demolish }: Settings): void {
    if (this.isCurrent) return;
    if (followTenure(this.tended, demolish)) this.opened = undefined;
    this.openPlan();
    this.isCurrent = true;
  }

  private openPlan(): void {
    const { room, store, record } = this.tended;
    if (this.opened?.packed === record.plan) return;
    this.opened = this.failure = undefined;
    const plan = planIn(store, room.name, record, room);
    if (!plan || record.plan === undefined) return;
    const builder = new RoomBuilder(new Blueprint(this.tended.ground(), plan));
    this.opened = { packed: record.plan, builder, picture: new Picture(plan) };
  }

  /** Drops the refusal if the room or the options have changed in a way that could matter. */
  private reconsider(options: unknown): void {
    const { room, record } = this.tended;
    const looks = JSON.stringify([structuresIn(room).length, sitesIn(room).length, options]);
    if (looks === this.checked?.looks && tickNow() < this.checked.until) return;
    this.checked = { looks, until: tickNow() + RETRY_TICKS };
    if (causeOf(this.tended, options) === this.refusal?.problem) return;
    delete record.noFit;
    this.failure = this.checked = undefined;
  }
}
