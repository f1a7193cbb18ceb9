import { type BastionError, isNoFit, mustBe } from "../errors";
import type { Plan } from "../model/plan";
import { withPlannerModule } from "../runtime/planner-module";
import type { Progress } from "../wasm/planner";
import { StepTimer } from "./clock";
import type { Problem } from "./problem";
import { loadState, saveState } from "./saved-state";
import { Session } from "./session";
import { ratingOf } from "./solve";

/** A search for a plan that is spread over ticks. It holds plain data, so nothing needs freeing. */
export interface Planner {
  /** Works for about `cpuMs`: at least one work unit, or not at all if `cpuMs` is negative. */
  step(cpuMs: number): this;
  readonly done: boolean;
  /** The share of the search that is done, from 0 to 1. It is 1 only at the end. */
  readonly progress: number;
  /** The best plan so far, or null while there is none. Once done, it equals `planRoom`'s. */
  readonly best: Plan | null;
  /** The `NO_FIT` of a planner that is done and has no plan, and else null. */
  readonly error: BastionError | null;
  /** What `rateRoom` makes of `best`: higher is better, and 0 while there is no plan. */
  readonly rating: number;
  /** A short string from which `resumePlanner` continues. */
  save(): string;
}

/** A step replaces it as a whole, so a CPU timeout loses that step and nothing else. */
interface Snapshot extends Progress {
  /** The search's state, which is missing if the room was refused before any search. */
  bytes?: Uint8Array;
  error?: BastionError;
}

/** The most progress that is shown before the end, since a search may outlast its effort. */
export const NEARLY_DONE = 0.99;
/** With each unit, a slow one is remembered as this share of itself. */
const FADING = 0.95;

class SlicedPlanner implements Planner {
  private snapshot: Snapshot;
  /** How long the slower of the recent units of each kind took. One that might end too late is left for later. */
  private readonly longUnitMs = { cut: 0, layout: 0 };
  private cached: { revision: number; plan: Plan } | undefined;

  constructor(
    private readonly problem: Problem,
    bytes?: Uint8Array,
  ) {
    this.snapshot = this.work(bytes, (session) => session.advance(0));
  }

  step(cpuMs: number): this {
    if (typeof cpuMs !== "number" || Number.isNaN(cpuMs)) throw mustBe("cpuMs", "a number", cpuMs);
    if (this.done || cpuMs < 0) return this;
    const timer = new StepTimer(this.problem.clock, cpuMs);
    const { longUnitMs } = this;
    this.snapshot = this.work(this.snapshot.bytes, (session) => {
      timer.begin();
      for (let progress: Progress = this.snapshot; ;) {
        const kind = progress.laysOutNext ? "layout" : "cut";
        progress = session.advance(1);
        longUnitMs[kind] = Math.max(timer.lap(), longUnitMs[kind] * FADING);
        const { cut, layout } = longUnitMs;
        const nextMs = progress.laysOutNext ? Math.max(layout, cut) : cut;
        if (progress.done || !timer.fits(nextMs)) return progress;
      }
    });
    return this;
  }

  get done(): boolean {
    return this.snapshot.done;
  }

  get progress(): number {
    const { done, workDone } = this.snapshot;
    return done ? 1 : Math.min(workDone / this.problem.options.effort, NEARLY_DONE);
  }

  get best(): Plan | null {
    const { revision, bytes } = this.snapshot;
    if (revision === 0) return null;
    if (this.cached?.revision !== revision) {
      const plan = withPlannerModule((exchange) =>
        new Session(exchange, this.problem, bytes).best(),
      );
      this.cached = { revision, plan };
    }
    return this.cached.plan;
  }

  get error(): BastionError | null {
    return this.snapshot.error ?? null;
  }

  get rating(): number {
    return ratingOf(this.problem, this.snapshot);
  }

  save(): string {
    return saveState(this.problem, this.snapshot.bytes ?? new Uint8Array(0));
  }

  private work(bytes: Uint8Array | undefined, advance: (session: Session) => Progress): Snapshot {
    return withPlannerModule((exchange) => {
      let snapshot: Snapshot = {
        done: true,
        laysOutNext: false,
        workDone: 0,
        revision: 0,
        bestCost: 0,
        bestEarnings: 0,
      };
      try {
        const session = new Session(exchange, this.problem, bytes);
        snapshot = { ...advance(session), bytes: session.save() };
        // Asking for a plan that is not there throws the reason.
        if (snapshot.done && snapshot.revision === 0) session.best();
        return snapshot;
      } catch (error) {
        if (isNoFit(error)) return { ...snapshot, error };
        throw error;
      }
    });
  }
}

/** Continues from `saved` if that is of this very problem, and else starts anew. */
export function openPlanner(problem: Problem, saved?: string | null): Planner {
  return new SlicedPlanner(problem, saved == null ? undefined : loadState(problem, saved));
}
