import type { StructureType } from "../model/facts";
import type { PlanFigures } from "../model/figures";
import type { Position } from "../model/geometry";
import type { Plan, PartialPlan } from "../model/plan";
import { atFault } from "../runtime/exchange";
import { type PlannerExchange, withPlannerModule } from "../runtime/planner-module";
import type { Problem } from "./problem";
import { buildingsOf, figuresOf, sendOptions, sendPlan, sendRoom } from "./wire";
import type * as Wire from "../wasm/planner";

/** A broken rule, a rule that gave way, or a hazard. */
export type Finding<Key extends "rule" | "concern" = "rule"> = {
  /** The name of the rule or of the hazard. */
  [Name in Key]: string;
} & {
  message: string;
  positions: Position[];
  /** In an audit: the type that the message is about, where there is one. */
  structureType?: StructureType;
};

export function ask<Answer>(
  { room, options }: Problem,
  plan: PartialPlan,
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

function faultsOf(exchange: PlannerExchange, outcome: Wire.FindingsOutcome): Finding[] {
  return exchange.unwrap(outcome).map(({ rule, message, structure, positions: block }) => {
    const positions = exchange.positionsOf(block);
    const subject = structure && `${structure}: `;
    return { rule, message: subject + message + atFault(positions), positions };
  });
}

export function findFaults(problem: Problem, plan: PartialPlan): Finding[] {
  return ask(problem, plan, (exchange, about) =>
    faultsOf(exchange, exchange.module.checkPlan(...about)),
  );
}

export function findAdvice(problem: Problem, plan: PartialPlan): Finding<"concern">[] {
  return ask(problem, plan, (exchange, about) =>
    faultsOf(exchange, exchange.module.reviewPlan(...about)),
  ).map(({ rule, message, positions }) => ({ concern: rule, message, positions }));
}

export function measure(problem: Problem, plan: PartialPlan): PlanFigures {
  return ask(problem, plan, (exchange, about) =>
    figuresOf(exchange.unwrap(exchange.module.scorePlan(...about))),
  );
}

export function levelBuildings(problem: Problem, plan: PartialPlan): Plan["buildings"] {
  return ask(problem, plan, (exchange, about) =>
    buildingsOf(exchange, exchange.unwrap(exchange.module.assignLevels(...about))),
  );
}
