import { type PlanFormat, writeFile } from "../../formats/write";
import type { PlanLike } from "../../model/plan";
import { plainRoomOf, type RoomLike } from "../rooms";

/** A file's text. `readPlan` reads all of them back but the pictures, "text" and "svg". */
export function writePlan(room: RoomLike, plan: PlanLike, format: PlanFormat): string {
  return writeFile(() => plainRoomOf(room), plan, format);
}
