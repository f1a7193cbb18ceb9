// Plans, stores, draws and builds every room that you own.
// Upload it beside the package's dist/screeps-bastion.js.
const bastion = require("screeps-bastion");

/** The CPU of each tick that planning leaves for saving its state and for the rooms after it. */
const CPU_RESERVE = 5;

// A global reset empties these. A tick that times out keeps them but loses its changes to
// Memory, so Memory alone says what is done, and these only save work.
const planners = new Map();
const unpacked = new Map();
const pictures = new Map();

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

/** Drawing takes milliseconds, so each picture is drawn once and then replayed. */
function show(room, plan, packed) {
  const rcl = room.controller.level;
  const picture = pictures.get(rcl + packed);
  if (picture) room.visual.import(picture);
  else bastion.drawPlan(plan, room.visual, { rcl });
  pictures.set(rcl + packed, picture || room.visual.export());
}

module.exports.loop = function () {
  for (const room of Object.values(Game.rooms)) {
    if (!room.controller || !room.controller.my) continue;
    const base = room.memory.base || {};
    if (base.plan) {
      const plan = unpacked.get(base.plan) || bastion.unpackPlan(base.plan);
      unpacked.set(base.plan, plan);
      show(room, plan, base.plan);
      const sites = bastion.nextSites(room, plan);
      for (const { x, y, structureType } of sites) room.createConstructionSite(x, y, structureType);
    } else if (!base.error) {
      keepPlanning(room, base);
    }
  }
};
