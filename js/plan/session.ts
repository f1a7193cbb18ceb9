import type { PlannerExchange } from "../runtime/planner-module";
import type { Plan } from "./plan";
import { receivePlan } from "./reply";
import type { Problem } from "./request";

export interface Progress {
  done: boolean;
  /** The units done so far. */
  workDone: number;
  /** Rises each time that the best plan changes. 0 while there is none. */
  revision: number;
  /** The weighted cost of the best plan. Lower is better. */
  bestCost: number;
}

const MOST_UNITS = 2 ** 31 - 1;

/** The search that an instance of the planner module holds, until the next one is opened there. */
export class Session {
  /** Whether it continues from the bytes that it was given. */
  readonly isRestored: boolean;

  /** `saved` is what `save` gave for the same problem. If it makes no sense, it is ignored. */
  constructor(
    private readonly exchange: PlannerExchange,
    private readonly problem: Problem,
    saved?: Uint8Array,
  ) {
    const [terrain, words, bytes] = exchange.send(problem.room.terrain, problem.words, saved);
    exchange.receive(exchange.module.openSearch(terrain, words, bytes, saved?.length ?? 0));
    this.isRestored = exchange.integer() !== 0;
  }

  /** Does up to `units` of work, by default all that is left. */
  advance(units = MOST_UNITS): Progress {
    const reply = this.exchange.receive(this.exchange.module.advanceSearch(units));
    return {
      done: reply.integer() !== 0,
      workDone: reply.integer(),
      revision: reply.integer(),
      bestCost: reply.integer(),
    };
  }

  /** Throws `NO_FIT` while there is no plan. */
  best(): Plan {
    const reply = this.exchange.receive(this.exchange.module.bestPlan());
    return receivePlan(reply, this.problem.room.name);
  }

  save(): Uint8Array {
    const reply = this.exchange.receive(this.exchange.module.saveSearch());
    return reply.bytes(reply.integer());
  }
}
