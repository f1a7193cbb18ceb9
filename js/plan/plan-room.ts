import { withPlannerModule } from "../runtime/planner-module";
import type { PlanOptions } from "./options";
import type { Plan } from "./plan";
import { createPlanner } from "./planner";
import { readProblem } from "./request";
import type { RoomLike } from "./room";
import { Session } from "./session";

/** The whole base for levels 1 to 8. Throws `NO_FIT`, and says what did not, where none fits. */
export function planRoom(room: RoomLike, options?: PlanOptions): Plan {
  const problem = readProblem(room, options);
  return withPlannerModule((exchange) => {
    const session = new Session(exchange, problem);
    session.advance();
    return session.best();
  });
}

/**
 * A number to choose the next room to claim by: its sources, over the cost of a quick plan. Higher
 * is better, and 0 means that no base fits.
 */
export function rateRoom(room: RoomLike): number {
  return createPlanner(room, { effort: "quick" }).step(Infinity).rating;
}
