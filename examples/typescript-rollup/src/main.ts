// Plans, stores, draws and builds every room that you own, and sends its creeps to the plan's
// mining spots. Run `npm install` at the top of the repository, then `npm install` and
// `npm run build` here: dist/main.js is the only file to upload.
import { drawPlan, nextSites, planToCostMatrix } from "screeps-bastion";
import type { Plan } from "screeps-bastion";
import { planOf } from "./planning";

/** Takes a step towards `spot` that keeps clear of what is planned, built or not. */
function walk(creep: Creep, spot: { x: number; y: number }, plan: Plan): void {
  const goal = new RoomPosition(spot.x, spot.y, creep.room.name);
  if (creep.spawning || creep.pos.isEqualTo(goal)) return;
  const roomCallback = () => planToCostMatrix(plan);
  creep.moveByPath(PathFinder.search(creep.pos, goal, { maxRooms: 1, roomCallback }).path);
}

export function loop(): void {
  for (const room of Object.values(Game.rooms)) {
    if (!room.controller?.my) continue;
    const plan = planOf(room);
    if (!plan) continue;

    drawPlan(plan, room.visual, { rcl: room.controller.level });
    const sites = nextSites(room, plan);
    for (const { x, y, structureType } of sites) room.createConstructionSite(x, y, structureType);

    const { miners } = plan.spots;
    const creeps = room.find(FIND_MY_CREEPS).slice(0, miners.length);
    creeps.forEach((creep, index) => walk(creep, miners[index], plan));
  }
}
