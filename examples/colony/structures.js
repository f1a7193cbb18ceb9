/** A tower repairs only what is about to decay, since creeps repair for a tenth of the energy. */
const FAILING_HITS = 2000;

function runTowers(room, base) {
  const towers = room.find(FIND_MY_STRUCTURES).filter((each) => each instanceof StructureTower);
  if (towers.length === 0) return;
  const hostile = towers[0].pos.findClosestByRange(FIND_HOSTILE_CREEPS);
  if (hostile) return towers.forEach((tower) => tower.attack(hostile));
  const hurt = room.find(FIND_MY_CREEPS).find(({ hits, hitsMax }) => hits < hitsMax);
  if (hurt) return towers[0].heal(hurt);
  if (Game.time % 5 !== 0) return;
  const [{ structure } = {}] = base.repairs;
  if (structure instanceof StructureRampart && structure.hits < FAILING_HITS)
    towers[0].repair(structure);
}

/** The sources' links send to the upgraders first, and the hub's only to them. */
function runLinks({ links: { hub, controller, sources } }) {
  const isLow = (link) => link && link.store.energy < 400;
  const isReady = (link) => link && link.store.energy >= 400 && link.cooldown === 0;
  const sender = sources.find(isReady) || (isLow(controller) && isReady(hub) && hub);
  const target = [controller, hub].find(isLow);
  if (sender && target) sender.transferEnergy(target);
}

module.exports = { runLinks, runTowers };
