import type { PlanFigures } from "../model/figures";
import type { Position } from "../model/geometry";
import type { Plan, PlanData } from "../model/plan";
import { atFault } from "../runtime/exchange";
import { type PlannerExchange, withPlannerModule } from "../runtime/planner-module";
import type { Problem } from "./problem";
import { buildingsOf, figuresOf, sendOptions, sendPlan, sendRoom } from "./wire";
import type * as Wire from "../wasm/planner";

export interface Fault {
  /** The name of the rule that is broken. */
  rule: string;
  /** What is wrong, with the structure and the first few tiles. */
  message: string;
  positions: Position[];
}

export interface Advice {
  /** The name of the rule that gave way, or of the hazard. */
  concern: string;
  /** What the plan lacks, with the structure and the first few tiles. */
  message: string;
  positions: Position[];
}

export function ask<Answer>(
  { room, options }: Problem,
  plan: PlanData,
  question: (exchange: PlannerExchange, about: [Wire.Room, Wire.Plan, Wire.PlanOptions]) => Answer,
): Answer {
  return withPlannerModule((exchange) =>
    question(exchange, [
      sendRoom(exchange, room),
      sendPlan(exchange, plan),
      sendOptions(exchange, options),
    ]),
  );
}

function faultsOf(exchange: PlannerExchange, outcome: Wire.FindingsOutcome): Fault[] {
  return exchange.unwrap(outcome).map(({ rule, message, structure, positions: block }) => {
    const positions = exchange.positionsOf(block);
    const subject = structure && `${structure}: `;
    return { rule, message: subject + message + atFault(positions), positions };
  });
}

export function findFaults(problem: Problem, plan: PlanData): Fault[] {
  return ask(problem, plan, (exchange, about) =>
    faultsOf(exchange, exchange.module.checkPlan(...about)),
  );
}

export function findAdvice(problem: Problem, plan: PlanData): Advice[] {
  return ask(problem, plan, (exchange, about) =>
    faultsOf(exchange, exchange.module.reviewPlan(...about)),
  ).map(({ rule, message, positions }) => ({ concern: rule, message, positions }));
}

export function measure(problem: Problem, plan: PlanData): PlanFigures {
  return ask(problem, plan, (exchange, about) =>
    figuresOf(exchange.unwrap(exchange.module.scorePlan(...about))),
  );
}

export function levelBuildings(problem: Problem, plan: PlanData): Plan["buildings"] {
  return ask(problem, plan, (exchange, about) =>
    buildingsOf(exchange, exchange.unwrap(exchange.module.assignLevels(...about))),
  );
}
