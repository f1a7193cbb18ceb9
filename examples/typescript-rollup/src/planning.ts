import { packPlan, resumePlanner, unpackPlan } from "screeps-bastion";
import type { Plan, Planner } from "screeps-bastion";

/** The CPU of each tick that planning leaves for saving its state and for the rooms after it. */
const CPU_RESERVE = 5;

// A global reset empties these two. A tick that times out keeps them but loses its changes to
// Memory, so Memory alone says what is done, and these only save work.
const planners = new Map<string, Planner>();
const unpacked = new Map<string, Plan>();

const spareCpu = () => Game.cpu.limit - CPU_RESERVE - Game.cpu.getUsed();

function keepPlanning(room: Room, saved: string | undefined): void {
  const planner = planners.get(room.name) ?? resumePlanner(room, saved);
  planners.set(room.name, planner);
  planner.step(spareCpu());
  if (planner.done) planners.delete(room.name);

  if (!planner.done) room.memory.base = { saved: planner.save() };
  else if (planner.best) room.memory.base = { plan: packPlan(planner.best) };
  else room.memory.base = { error: planner.error?.message };
}

/** The room's stored plan. Until there is one, each call plans with the tick's spare CPU. */
export function planOf(room: Room): Plan | undefined {
  const { saved, plan: packed, error } = room.memory.base ?? {};
  if (!packed) {
    if (!error && spareCpu() > 0) keepPlanning(room, saved);
    return undefined;
  }
  const plan = unpacked.get(packed) ?? unpackPlan(packed);
  unpacked.set(packed, plan);
  return plan;
}
