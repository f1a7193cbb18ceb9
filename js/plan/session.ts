import type { Plan } from "../model/plan";
import type { PlannerExchange } from "../runtime/planner-module";
import type { Progress } from "../wasm/planner";
import type { Problem } from "./problem";
import { planOf, sendOptions, sendRoom } from "./wire";

const MOST_UNITS = 2 ** 31 - 1;

/** What the planner in each instance last saved, for as long as it has not gone on. */
const held = /* @__PURE__ */ new WeakMap<PlannerExchange, Uint8Array>();

/** The planner that an instance of the module holds, until the next one is opened there. */
export class Session {
  /** `saved` is what `save` gave for the same problem. If it makes no sense, it is ignored. */
  constructor(
    private readonly exchange: PlannerExchange,
    private readonly problem: Problem,
    saved?: Uint8Array,
  ) {
    const isOpen = saved !== undefined && held.get(exchange) === saved;
    if (isOpen) return;
    held.delete(exchange);
    const room = sendRoom(exchange, problem.room);
    const options = sendOptions(exchange, problem.options);
    exchange.check(exchange.module.openPlanner(room, options, exchange.sendBytes(saved)));
  }

  /** Does up to `units` of work, by default all that is left. */
  advance(units = MOST_UNITS): Progress {
    held.delete(this.exchange);
    return this.exchange.module.advancePlanner(units);
  }

  /** Throws `NO_FIT` while there is no plan. */
  best(): Plan {
    const { name } = this.problem.room;
    const plan = planOf(this.exchange, this.exchange.unwrap(this.exchange.module.bestPlan()));
    return name === undefined ? plan : { name, ...plan };
  }

  save(): Uint8Array {
    const bytes = this.exchange.bytesOf(this.exchange.module.savePlanner());
    held.set(this.exchange, bytes);
    return bytes;
  }
}
