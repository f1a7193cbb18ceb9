import type { Position } from "../geometry";
import { atFault } from "../runtime/exchange";
import { type PlannerExchange, withPlannerModule } from "../runtime/planner-module";
import type { PlanOptions } from "./options";
import { type Figures, type Plan, type PlanLike, readPlanData } from "./plan";
import { receiveBuildings, receiveFigures } from "./reply";
import { readProblem, wordsOfPlan } from "./request";
import type { RoomLike } from "./room";

export interface Fault {
  /** The name of the rule that is broken. */
  rule: string;
  /** What is wrong, with the structure and the first few tiles. */
  message: string;
  positions: Position[];
}

export interface Advice {
  /** The name of the rule that gave way. */
  concern: string;
  /** What the plan lacks, with the structure and the first few tiles. */
  message: string;
  positions: Position[];
}

function receiveFaults(reply: PlannerExchange): Fault[] {
  return reply.list(() => {
    const [rule, message, structure] = [reply.text(), reply.text(), reply.text()];
    const positions = reply.positions();
    const subject = structure && `${structure}: `;
    return { rule, message: subject + message + atFault(positions), positions };
  });
}

function ask<Answer>(
  question: "checkPlan" | "reviewPlan" | "scorePlan" | "assignLevels",
  [room, plan, options]: unknown[],
  receive: (reply: PlannerExchange) => Answer,
): Answer {
  const problem = readProblem(room, options);
  const planWords = wordsOfPlan(readPlanData(plan));
  return withPlannerModule((exchange) => {
    const addresses = exchange.send(problem.room.terrain, problem.words, planWords);
    return receive(exchange.receive(exchange.module[question](...addresses)));
  });
}

/** Every rule that a plan from any tool breaks. A rule gives way to what `options` ask for. */
export function checkPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Fault[] {
  return ask("checkPlan", [room, plan, options], receiveFaults);
}

/** Advice on a plan from any tool: each rule that gave way to the terrain or to `options`. */
export function reviewPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Advice[] {
  const conceded = ask("reviewPlan", [room, plan, options], receiveFaults);
  return conceded.map(({ rule, message, positions }) => ({ concern: rule, message, positions }));
}

/** The five figures of a plan from any tool. */
export function scorePlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Figures {
  return ask("scorePlan", [room, plan, options], receiveFigures);
}

/**
 * A copy of a plan from any tool in build order, in which each structure without a level has the one
 * that the planner would give it.
 */
export function assignLevels<Given extends PlanLike>(
  room: RoomLike,
  plan: Given,
  options?: PlanOptions,
): Omit<Given, "buildings"> & Pick<Plan, "buildings"> {
  const buildings = ask("assignLevels", [room, plan, options], receiveBuildings);
  return { ...plan, buildings };
}
