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

/** A link sends once it has this much, and is hungry with less. */
const HALF_A_LINK = LINK_CAPACITY / 2;

/** The upgraders' link or a fast filler's, if it needs energy. */
function hungryLink({ links: { controller, others }, spots }) {
  const ofFillers = others.filter((link) => spots.fillers.some((spot) => spot.isNearTo(link)));
  return [controller, ...ofFillers].find((link) => link && link.store.energy < HALF_A_LINK);
}

/** The sources' and the mines' links send to a hungry link, and else to the hub's. That sends only to a hungry one. */
function runLinks(base) {
  const { hub, sources } = base.links;
  const isReady = (link) => link && link.store.energy >= HALF_A_LINK && link.cooldown === 0;
  const hungry = hungryLink(base);
  const sender = [...sources, ...base.mines.map(({ link }) => link), hungry && hub].find(isReady);
  const target = hungry || (hub && hub.store.energy < HALF_A_LINK && hub);
  if (sender && target) sender.transferEnergy(target);
}

module.exports = { hungryLink, runLinks, runTowers };
