// How long a base holds against each of three attacks, with the same hits in all and the same defenders.
const { TOWER_ENERGY_COST } = require("@screeps/common/lib/constants");
const { ATTACKS, startSiege } = require("../play/siege");
const { plansBy } = require("./layouts");
const { meansOf, onAllCores } = require("./support");

/** The hits of all barriers together. A real base has some thirty times as many, and holds that much longer. */
const HITS = 6_000_000;
const MOST_TICKS = 500;
const TICKS_PER_LOOK = 10;

async function besiege({ room, plan }, attack) {
  const game = await startSiege(room, plan, attack, HITS);
  try {
    for (let ticks = TICKS_PER_LOOK; ; ticks += TICKS_PER_LOOK) {
      const { repaired = 0, built = 0, shots = 0 } = (await game.play(TICKS_PER_LOOK)).totals;
      if (game.raider.errors.length > 0) throw new Error(game.raider.errors[0]);
      const energy = repaired + built + TOWER_ENERGY_COST * shots;
      const spent = { energy, energyPerTick: energy / ticks };
      const { heldFor } = await game.raider.getMemory();
      if (heldFor) return { ticks: heldFor, ...spent, held: 0 };
      const raiders = await game.server.findObjects({ type: "creep", name: { $regex: "^raider" } });
      if (ticks >= MOST_TICKS || raiders.length < 2)
        return { ticks: MOST_TICKS, ...spent, held: 1 };
    }
  } finally {
    await game.stop();
  }
}

async function benchSieges(settings) {
  const plans = plansBy(settings);
  console.log(`Ticks until a breach, or ${MOST_TICKS} where the base held or the attackers died`);
  for (const attack of Object.keys(ATTACKS)) {
    const rows = {};
    for (const [planner, cases] of Object.entries(plans)) {
      const results = await onAllCores(cases, (each) => besiege(each, attack));
      const ticks = results.map((result) => result.ticks);
      const held = results.filter((result) => result.held).length;
      rows[`${attack}, ${planner}`] = { ...meansOf(results), held, rooms: ticks.join(" ") };
    }
    console.table(rows);
  }
}

module.exports = { benchSieges };
