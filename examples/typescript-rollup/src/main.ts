// Plans, stores, draws and builds every room that you own, and sends its creeps to the plan's
// mining spots. Run `npm install` at the top of the repository, then `npm install` and
// `npm run build` here: dist/main.js is the only file to upload.
import { getBase, getPlan, planToCostMatrix, tendRooms } from "screeps-bastion";
import type { Plan, PlanOptions } from "screeps-bastion";

/** A room with one source has less energy for ramparts. */
function optionsFor(room: Room): PlanOptions {
  return { priorities: { upkeep: room.find(FIND_SOURCES).length > 1 ? 1 : 2 } };
}

/** Takes a step towards `goal` that keeps clear of what is planned, built or not. */
function walk(creep: Creep, goal: RoomPosition, plan: Plan): void {
  if (creep.spawning || creep.pos.isEqualTo(goal)) return;
  const roomCallback = () => planToCostMatrix(plan);
  creep.moveByPath(PathFinder.search(creep.pos, goal, { maxRooms: 1, roomCallback }).path);
}

export function loop(): void {
  for (const name of Object.keys(tendRooms({ options: optionsFor, draw: true }))) {
    const [plan, base] = [getPlan(name), getBase(name)];
    if (!plan || !base) continue;
    const { miners } = base.spots;
    const creeps = Game.rooms[name].find(FIND_MY_CREEPS).slice(0, miners.length);
    creeps.forEach((creep, index) => walk(creep, miners[index], plan));
  }
}
