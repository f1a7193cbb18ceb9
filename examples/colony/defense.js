// What creeps do while the base has a `siege`.
const { take } = require("./energy");
const { takeSeat } = require("./travel");

/** The first defender takes the first post, and so on, so each moves on as the attackers do. */
function defend(creep, { siege, parking }, crew) {
  if (!siege) return takeSeat(creep, parking);
  const posts = siege.posts.slice(0, crew.defender.length);
  takeSeat(creep, posts);
  const [hostile] = creep.pos.findInRange(FIND_HOSTILE_CREEPS, 1).sort((a, b) => a.hits - b.hits);
  if (hostile) creep.attack(hostile);
}

/** A new rampart has one hit, so one that a ranger can shoot is lost before its first repair. */
const isUnderFire = ({ pos }) =>
  pos
    .findInRange(FIND_HOSTILE_CREEPS, 3)
    .some((each) => each.getActiveBodyparts(RANGED_ATTACK) > 0);

/** Closes a breach or builds a cover if that is in reach, and else repairs what is the most urgent there. */
function holdWalls(creep, base) {
  const { storage } = creep.room;
  if (creep.store.energy === 0) return storage && take(creep, storage);
  const [worst] = base.siege.threatened;
  const spots = base.siege.repairSpots.filter((spot) => !worst || spot.inRangeTo(worst, 3));
  takeSeat(creep, spots);
  const isNear = (each) => each && creep.pos.inRangeTo(each, 3);
  const job = base.queue.find(
    ({ purpose, site }) =>
      ["breach", "cover"].includes(purpose) && isNear(site) && !isUnderFire(site),
  );
  const repair = base.repairs.find(({ structure }) => isNear(structure));
  if (job) creep.build(job.site);
  else if (repair) creep.repair(repair.structure);
}

module.exports = { defend, holdWalls };
