// Shares a tick's `cpu` among turns of work. A turn runs if what its kind has lately taken still fits.

import { defaultClock } from "../game/clock";
import { game } from "../game/host";
import { withPlannerModule } from "../runtime/planner-module";
import { ordersWithin } from "./order-cost";

/** The ms that a turn of each kind takes at first, while its code is not compiled yet. */
const FIRST_MS = {
  scouting: 1,
  opening: 4,
  examination: 4,
  mines: 4,
  routine: 8,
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
/** A kind that has had no turn for this many ticks gets one, whatever the budget. */
const MOST_TICKS_REFUSED = 2;
/** With each turn, what is expected falls to this share at the least. */
const FADING = 0.8;
/** It rises by this factor and these ms at the most, since one slow turn is mostly a pause of the runtime. */
const [RISING, RISING_MS] = [1.3, 0.5];

/** What a turn of each kind has lately taken. */
const expected = { ...FIRST_MS };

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

  /** `start` is the clock's reading when the tick's work began. `orderMs` is what placing a site takes. */
  constructor(
    start: number,
    readonly cpu: number,
    private readonly orderMs: number,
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

  /** Reads the clock, after work that was no turn. */
  update(): void {
    this.now = defaultClock();
  }

  /** Keeps time back for orders that follow the turns. */
  reserveOrders(count: number): void {
    this.reserved += count * this.orderMs;
  }

  /** Ends that reserve, and tells how many orders fit. */
  takeOrders(): number {
    this.reserved = 0;
    return ordersWithin(this.left, this.orderMs);
  }

  /** Runs `work` if it fits, and tells whether it did. One turn of each tick runs in any case, with any turns within it. */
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

  private allows(kind: Work, { isUrgent, isBehind }: Need): boolean {
    const { overdue } = this;
    if (isUrgent || kind === overdue) return true;
    if (isBehind) return false;
    if (!overdue && this.served.size === 0) return true;
    return expected[kind] + (overdue ? expected[overdue] : 0) <= this.left;
  }
}
