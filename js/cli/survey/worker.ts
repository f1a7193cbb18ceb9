// A thread of `bastion survey`: it answers each room with its row.
import { parentPort, workerData } from "node:worker_threads";
import { createPlanner, type Planner, type PlanOptions } from "../../entries/index";
import type { Progress } from "../../plan/session";
import type { NamedRoom } from "./pool";
import { failedRow, type Row } from "./rows";

const RATING_SCALE = 2_500_000;

/**
 * What `rateRoom` gives, without planning the room a second time. A planner does not publish its
 * cost, so this reads its state; a test holds the two ratings equal.
 */
function ratingOf(planner: Planner, sources: number): number {
  const { bestCost } = (planner as Planner & { snapshot: Progress }).snapshot;
  return Math.ceil(10 * ((RATING_SCALE * sources) / Math.max(bestCost, 1))) / 10;
}

function surveyRoom(room: NamedRoom, options: PlanOptions): Row {
  const { name } = room;
  const failure = ({ message }: Error) => failedRow(name, `room ${name}: ${message}`);
  try {
    const planner = createPlanner(room, options).step(Infinity);
    if (planner.error) return failure(planner.error);
    const sources = room.sources.length;
    return { name, rating: ratingOf(planner, sources), sources, ...planner.best?.figures };
  } catch (error) {
    return failure(error as Error);
  }
}

parentPort?.on("message", (room: NamedRoom) => {
  parentPort?.postMessage(surveyRoom(room, workerData as PlanOptions));
});
