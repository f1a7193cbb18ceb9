import type { Plan } from "../model/plan";
import type { PlannerExchange } from "../runtime/planner-module";
import type { Progress } from "../wasm/planner";
import type { Problem } from "./problem";
import { planOf, sendOptions, sendRoom } from "./wire";

const MOST_UNITS = 2 ** 31 - 1;

/** The planner that an instance of the module holds, until the next one is opened there. */
export class Session {
  /** `saved` is what `save` gave for the same problem. If it makes no sense, it is ignored. */
  constructor(
    private readonly exchange: PlannerExchange,
    private readonly problem: Problem,
    saved?: Uint8Array,
  ) {
    const room = sendRoom(exchange, problem.room);
    const options = sendOptions(exchange, problem.options);
    exchange.check(exchange.module.openPlanner(room, options, exchange.sendBytes(saved)));
  }

  /** Does up to `units` of work, by default all that is left. */
  advance(units = MOST_UNITS): Progress {
    return this.exchange.module.advancePlanner(units);
  }

  /** Throws `NO_FIT` while there is no plan. */
  best(): Plan {
    const { name } = this.problem.room;
    const plan = planOf(this.exchange, this.exchange.unwrap(this.exchange.module.bestPlan()));
    return name === undefined ? plan : { name, ...plan };
  }

  save(): Uint8Array {
    return this.exchange.bytesOf(this.exchange.module.savePlanner());
  }
}
