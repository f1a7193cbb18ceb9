const { sum } = require("./energy");

/** In peace a tower repairs only what is about to decay, since creeps repair for less energy. */
const FAILING_HITS = 2000;
/** Towers try a volley this often at attackers whose healers undid the last one. */
const TICKS_PER_TRY = 10;

/** The fewest hits that each room's attackers have had together since the towers' last try. */
const leastHits = new Map();

/** The most hurt attacker. None while healers undo the damage, since a repair is then worth more than a shot. */
function targetOf({ pos, room }) {
  const hostiles = room.find(FIND_HOSTILE_CREEPS);
  const hits = sum(hostiles, (creep) => creep.hits);
  const areHealed = hostiles.some((creep) => creep.getActiveBodyparts(HEAL) > 0);
  if (areHealed && Game.time % TICKS_PER_TRY !== 0 && hits >= leastHits.get(room.name)) return null;
  leastHits.set(room.name, hits);
  const hurt = hostiles.filter((creep) => creep.hits < creep.hitsMax);
  return hurt.sort((a, b) => a.hits - b.hits)[0] || pos.findClosestByRange(hostiles);
}

function runTowers(room, base) {
  const towers = room.find(FIND_MY_STRUCTURES).filter((each) => each instanceof StructureTower);
  if (towers.length === 0) return;
  const hostile = targetOf(towers[0]);
  if (hostile) return towers.forEach((tower) => tower.attack(hostile));
  const hurt = room.find(FIND_MY_CREEPS).find(({ hits, hitsMax }) => hits < hitsMax);
  const [threatened] = base.siege ? base.siege.threatened : [];
  for (const tower of threatened ? towers.slice(hurt ? 1 : 0) : []) tower.repair(threatened);
  if (hurt) towers[0].heal(hurt);
  if (hurt || threatened || Game.time % 5 !== 0) return;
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
