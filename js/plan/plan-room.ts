import { BastionError } from "../errors";
import { withPlannerModule } from "../runtime/planner-module";
import type { PlanOptions } from "./options";
import type { Plan } from "./plan";
import { readProblem } from "./request";
import type { RoomLike } from "./room";
import { Session } from "./session";

/** Gives a usual room with two sources a rating of about 100. */
const RATING_SCALE = 2_500_000;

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
  const problem = readProblem(room, { effort: "quick" });
  try {
    const { revision, bestCost } = withPlannerModule((exchange) =>
      new Session(exchange, problem).advance(),
    );
    if (revision === 0) return 0;
    // By cost alone, one source would beat two, since it needs less hauling.
    const rating = (RATING_SCALE * problem.room.sources.length) / Math.max(bestCost, 1);
    return Math.ceil(10 * rating) / 10;
  } catch (error) {
    if (error instanceof BastionError && error.code === "NO_FIT") return 0;
    throw error;
  }
}
