// What a finished base is like to run: examples/colony at level 8, with every spawn always in use.
const { ColonyGame, textOf } = require("../play/game");
const { plansBy } = require("./layouts");
const { meansOf, onAllCores } = require("./support");

/** The ticks in which the bot spawns its own creeps, then in which the load drains the full base, then measured. */
const [MANNING, SETTLING, MEASURED] = [300, 200, 1500];
/** Once in so many ticks, boosts use up the energy of two labs, and the nuker takes its share of a load. */
const SUPPLY_TICKS = 500;
const NUKER_ENERGY = 300_000 - 1500;
const FIGURES = ["upgraded", "waited", "moves", "blocked", "spawned"];

/** The labs take turns, since a boost may be in any of them. */
async function useUpSupplies({ server, tick }) {
  await server.updateObjects({ type: "nuker" }, { store: { energy: NUKER_ENERGY } });
  const labs = await server.findObjects({ type: "lab" });
  const first = (2 * Math.floor(tick / SUPPLY_TICKS)) % labs.length;
  for (const { _id } of labs.slice(first, first + 2))
    await server.updateObjects({ _id }, { store: { energy: 0 } });
}

async function runUnderLoad(room, plan) {
  const game = await ColonyGame.start(room, plan, { modules: { main: textOf("load.js") } });
  try {
    await game.finishBase(plan);
    await useUpSupplies(game);
    await game.play(MANNING);
    await game.changeMemory((memory) => (memory.isLoaded = true));
    await game.play(SETTLING);
    await game.changeMemory((memory) => (memory.totals = {}));
    let totals;
    while (game.tick < MANNING + SETTLING + MEASURED) {
      await useUpSupplies(game);
      ({ totals } = await game.play(SUPPLY_TICKS));
    }
    const figures = Object.fromEntries(FIGURES.map((name) => [name, totals[name] ?? 0]));
    const moves = { "moves for 1,000 spawned": (1000 * totals.moves) / totals.spawned };
    return { ...figures, ...moves, CPU: totals.cpu / MEASURED };
  } finally {
    await game.stop();
  }
}

async function benchFullLoad(settings) {
  const means = {};
  for (const [planner, cases] of Object.entries(plansBy(settings))) {
    const rows = await onAllCores(cases, async ({ room, plan }) => [
      room.name,
      await runUnderLoad(room, plan),
    ]);
    console.log(`${MEASURED} ticks under full load, ${planner}`);
    console.table(Object.fromEntries(rows.map(([name, row]) => [name, meansOf([row])])));
    means[planner] = meansOf(rows.map(([, row]) => row));
  }
  console.table(means);
}

module.exports = { benchFullLoad };
