// A thread of `bastion survey`: it answers each room with its row.
import { parentPort, workerData } from "node:worker_threads";
import { createPlanner, type PlanOptions } from "../../entries/index";
import type { NamedRoom } from "./pool";
import { failedRow, type Row } from "./rows";

function surveyRoom(room: NamedRoom, options: PlanOptions): Row {
  const { name } = room;
  const failure = ({ message }: Error) => failedRow(name, `room ${name}: ${message}`);
  try {
    const planner = createPlanner(room, { ...options, world: room.world }).step(Infinity);
    if (planner.error) return failure(planner.error);
    const sources = room.sources.length;
    return { name, rating: planner.rating, sources, ...planner.best?.figures };
  } catch (error) {
    return failure(error as Error);
  }
}

parentPort?.on("message", (room: NamedRoom) => {
  parentPort?.postMessage(surveyRoom(room, workerData as PlanOptions));
});
