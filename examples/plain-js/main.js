// Plans, stores, draws and builds every room that you own.
// Upload it beside the package's dist/screeps-bastion.js.
const bastion = require("screeps-bastion");

/** The CPU of each tick that planning leaves for saving its state and for the rooms after it. */
const CPU_RESERVE = 5;

// A global reset empties these two. A tick that times out keeps them but loses its changes to
// Memory, so Memory alone says what is done, and these only save work.
const planners = new Map();
const unpacked = new Map();

/** Plans with this tick's spare CPU. Delete `room.memory.base` to have a room planned anew. */
function keepPlanning(room, base) {
  const spareCpu = () => Game.cpu.limit - CPU_RESERVE - Game.cpu.getUsed();
  if (spareCpu() <= 0) return;
  const planner = planners.get(room.name) || bastion.resumePlanner(room, base.saved);
  planners.set(room.name, planner);
  planner.step(spareCpu());
  if (planner.done) planners.delete(room.name);

  if (!planner.done) room.memory.base = { saved: planner.save() };
  else if (planner.best) room.memory.base = { plan: bastion.packPlan(planner.best) };
  else room.memory.base = { error: planner.error.message };
}

module.exports.loop = function () {
  for (const room of Object.values(Game.rooms)) {
    if (!room.controller || !room.controller.my) continue;
    const base = room.memory.base || {};
    if (base.plan) {
      const plan = unpacked.get(base.plan) || bastion.unpackPlan(base.plan);
      unpacked.set(base.plan, plan);
      bastion.drawPlan(plan, room.visual, { rcl: room.controller.level });
      const sites = bastion.nextSites(room, plan);
      for (const { x, y, structureType } of sites) room.createConstructionSite(x, y, structureType);
    } else if (!base.error) {
      keepPlanning(room, base);
    }
  }
};
