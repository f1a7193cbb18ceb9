import type { RoomData } from "../model/room";
import { sendRoom } from "../plan/wire";
import { withPlannerModule } from "../runtime/planner-module";
import { sendSurroundings, type Surroundings } from "./surroundings";

/** For each tile, what remote mines would earn with the storage there, in hundredths of energy a tick. */
export function estimateEarnings(room: RoomData, around: Surroundings): number[] {
  return withPlannerModule((exchange) => {
    const outcome = exchange.module.estimateEarnings(
      sendRoom(exchange, room),
      sendSurroundings(exchange, around),
    );
    return exchange.integersOf(exchange.unwrap(outcome));
  });
}
