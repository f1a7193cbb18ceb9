// A search that runs to its end in one call.

import { isNoFit } from "../errors";
import type { Plan } from "../model/plan";
import { withPlannerModule } from "../runtime/planner-module";
import type { Progress } from "../wasm/planner";
import type { Problem } from "./problem";
import { Session } from "./session";

/** Gives a usual room with two sources a rating of about 100. */
const RATING_SCALE = 3_600_000;

/** What a source earns, in hundredths of energy a tick. */
const EARNINGS_PER_SOURCE = 1000;

export function solve(problem: Problem): Plan {
  return withPlannerModule((exchange) => {
    const session = new Session(exchange, problem);
    session.advance();
    return session.best();
  });
}

/** By cost alone, one source would beat two, since it needs less hauling. */
export function ratingOf(
  { room }: Problem,
  { revision, bestCost, bestEarnings }: Progress,
): number {
  if (revision === 0) return 0;
  const sources = room.sources.length + bestEarnings / EARNINGS_PER_SOURCE;
  return Math.ceil((10 * RATING_SCALE * sources) / Math.max(bestCost, 1)) / 10;
}

export function rate(problem: Problem): number {
  try {
    return ratingOf(
      problem,
      withPlannerModule((exchange) => new Session(exchange, problem).advance()),
    );
  } catch (error) {
    if (isNoFit(error)) return 0;
    throw error;
  }
}
