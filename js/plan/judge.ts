import type { Position } from "../geometry";
import { atFault } from "../runtime/exchange";
import { type PlannerExchange, withPlannerModule } from "../runtime/planner-module";
import type { PlanOptions } from "./options";
import { type Figures, type PlanLike, readPlanData } from "./plan";
import { receiveFigures } from "./reply";
import { readProblem, wordsOfPlan } from "./request";
import type { RoomLike } from "./room";

export interface Fault {
  /** The name of the rule that is broken. */
  rule: string;
  /** What is wrong, with the structure and the first few tiles. */
  message: string;
  positions: Position[];
}

function receiveFault(reply: PlannerExchange): Fault {
  const [rule, message, structure] = [reply.text(), reply.text(), reply.text()];
  const positions = reply.positions();
  const subject = structure && `${structure}: `;
  return { rule, message: subject + message + atFault(positions), positions };
}

function judge<Verdict>(
  room: unknown,
  plan: unknown,
  options: unknown,
  wantsFaults: boolean,
  receive: (reply: PlannerExchange) => Verdict,
): Verdict {
  const problem = readProblem(room, options);
  const planWords = wordsOfPlan(readPlanData(plan));
  return withPlannerModule((exchange) => {
    const addresses = exchange.send(problem.room.terrain, problem.words, planWords);
    return receive(exchange.receive(exchange.module.judge(...addresses, wantsFaults)));
  });
}

/** Every rule that a plan from any tool breaks. A rule gives way to what `options` ask for. */
export function checkPlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Fault[] {
  return judge(room, plan, options, true, (reply) => reply.list(() => receiveFault(reply)));
}

/** The five figures of a plan from any tool. */
export function scorePlan(room: RoomLike, plan: PlanLike, options?: PlanOptions): Figures {
  return judge(room, plan, options, false, receiveFigures);
}
