// Shares a tick's `cpu` among turns of work. A turn runs if what its kind has lately taken still fits.

import { defaultClock } from "../game/clock";
import { game } from "../game/host";
import { withPlannerModule } from "../runtime/planner-module";
import type { ColonyCosts } from "./colony-costs";

/** The ms that a turn of each kind takes at first, while its code is not compiled yet. */
const FIRST_MS = {
  scouting: 3,
  opening: 4,
  examination: 4,
  mines: 4,
  routine: 8,
  /** One site, in a colony so large that none may fit beside the other turns. */
  order: 4,
  /** A search takes what is left, and needs this much. */
  search: 6,
  /** A search's steps that cannot be divided: reading its problem, and laying the haulers' ways. */
  setUp: 6,
  /** The planner's module is loaded. That leaves no time for any other turn. */
  loading: 40,
};
export type Work = keyof typeof FIRST_MS;

/** Work stops this far short of the CPU at which the game ends a tick. */
const TICK_MARGIN_MS = 50;
/** Orders get this much time whatever the budget, and are never more than this many. */
const [LEAST_ORDERS_MS, MOST_ORDERS] = [4, 30];
/** A tick's first turn need not fit. After a longer look at the rooms than this, it waits for the next tick. */
const LONG_LOOK_MS = 5;
/** A kind that has had no turn for this many ticks gets one, whatever the budget. */
const MOST_TICKS_REFUSED = 2;
/** With each turn, what is expected falls to this share at the least. */
const FADING = 0.8;
/** It rises by this factor and these ms at the most, since one slow turn is mostly a pause of the runtime. */
const [RISING, RISING_MS] = [1.3, 0.5];

/** What a turn of each kind has lately taken. */
const expected = /* @__PURE__ */ Object.assign({}, FIRST_MS);

/** The ticks in a row for which each kind has asked for a turn, and had none. */
export type Refusals = Partial<Record<Work, number>>;

interface Need {
  /** It runs whatever the budget. */
  isUrgent?: boolean;
  /** It must first do the work of a turn that was refused, so it runs only once it is overdue. */
  isBehind?: boolean;
}

export class Budget {
  readonly refusals: Refusals = {};
  private now: number;
  private readonly deadline: number;
  private reserved = 0;
  private readonly served = new Set<Work>();
  /** The kind that has waited too long, until it has its turn. Others leave time for it. */
  private overdue: Work | undefined;
  private isInTurn = false;

  /** `start` is the clock's reading when the tick's work began. */
  constructor(
    private readonly start: number,
    readonly cpu: number,
    private readonly costs: ColonyCosts,
    private readonly refusedBefore: Refusals,
  ) {
    this.now = start;
    // The Simulation room has no limit.
    this.deadline = Math.min(start + cpu, (game().cpu?.tickLimit ?? Infinity) - TICK_MARGIN_MS);
    let longest = MOST_TICKS_REFUSED - 1;
    for (const kind of Object.keys(FIRST_MS) as Work[]) {
      const ticks = Number(refusedBefore[kind]);
      if (ticks > longest) [this.overdue, longest] = [kind, ticks];
    }
  }

  /** The ms that were left at the last reading of the clock. */
  get left(): number {
    return this.deadline - this.reserved - this.now;
  }

  /** What is left beside a pause of the garbage collector. */
  get spare(): number {
    return this.left - this.costs.pauseMs;
  }

  /** Reads the clock, after work that was no turn. */
  update(): void {
    this.now = defaultClock();
  }

  /**
   * Whether work that takes as long as the tick has so far is put off to the next. Nothing is while
   * other work waits, so that none waits for ever.
   */
  postpones(kind: Work): boolean {
    this.update();
    const isPutOff = !this.hasBacklog && this.spent > this.spare;
    if (isPutOff) this.refusals[kind] = 1;
    return isPutOff;
  }

  /** Keeps time back for orders that follow the turns. */
  reserveOrders(count: number): void {
    this.reserved += count * this.costs.orderMs;
  }

  releaseOrders(): void {
    this.reserved = 0;
  }

  /** Ends that reserve, and calls `place` with the number of orders that fit. That may be 0. */
  giveOrders(place: (count: number) => void): void {
    this.releaseOrders();
    const fitting = Math.max(this.left, LEAST_ORDERS_MS) / this.costs.orderMs;
    const count = Math.min(Math.floor(fitting), MOST_ORDERS);
    if (count === 0 && this.turn("order", () => place(1))) return;
    place(count);
    this.update();
  }

  /** Runs `work` if it fits, and tells whether it did. Turns within a turn always run. */
  turn(kind: Work, work: () => void, need: Need = {}): boolean {
    if (this.isInTurn) {
      work();
      return true;
    }
    if (!this.allows(kind, need)) {
      if (!this.served.has(kind)) this.refusals[kind] = (Number(this.refusedBefore[kind]) || 0) + 1;
      return false;
    }
    const start = this.now;
    this.served.add(kind);
    delete this.refusals[kind];
    if (kind === this.overdue) this.overdue = undefined;
    this.isInTurn = true;
    try {
      work();
    } finally {
      this.isInTurn = false;
    }
    this.update();
    const taken = Math.min(this.now - start, RISING * expected[kind] + RISING_MS);
    if (kind !== "search") expected[kind] = Math.max(taken, FADING * expected[kind]);
    return true;
  }

  /**
   * A turn that needs the planner's module. Where that is still to load, the turn has the tick to itself.
   * It should then do as much as a usual turn, since the module's functions are compiled as they first run.
   */
  plannerTurn(kind: Work, work: (isLoading: boolean) => void): boolean {
    if (withPlannerModule.isLoaded()) return this.turn(kind, () => work(false));
    return this.turn("loading", () => work(true));
  }

  private get spent(): number {
    return this.now - this.start;
  }

  private get hasBacklog(): boolean {
    return Object.keys(this.refusedBefore).length > 0;
  }

  private allows(kind: Work, { isUrgent, isBehind }: Need): boolean {
    const { overdue } = this;
    if (isUrgent || kind === overdue) return true;
    if (isBehind) return false;
    const mayOverrun = this.spent <= LONG_LOOK_MS || this.hasBacklog;
    if (!overdue && this.served.size === 0 && mayOverrun) return true;
    return expected[kind] + (overdue ? expected[overdue] : 0) <= this.spare;
  }
}
