// A thread of `bastion survey`: it answers each room with its row.
import workerpool from "workerpool";
import { createPlanner, type PlanOptions } from "../../entries/index";
import type { NamedRoom } from "./pool";
import { failedRow, type Row } from "./rows";

export function surveyRoom(room: NamedRoom, options: PlanOptions): Row {
  const { name } = room;
  const failure = ({ message }: Error) => failedRow(name, `room ${name}: ${message}`);
  try {
    const planner = createPlanner(room, options).step(Infinity);
    if (planner.error) return failure(planner.error);
    const sources = room.sources.length;
    return { name, rating: planner.rating, sources, ...planner.best?.figures };
  } catch (error) {
    return failure(error as Error);
  }
}

workerpool.worker({ surveyRoom });
