// The ticks that examples/colony takes from its first spawn to level 4 with a storage.
const path = require("node:path");
const { planRoom } = require("../../../dist/screeps-bastion.js");
const { bundles } = require("../harness");
const { ColonyGame } = require("../play/game");
const { meansOf, onAllCores } = require("./support");

const TICKS_PER_LOOK = 25;
const MOST_TICKS = 60_000;
const MILESTONES = {
  "level 3": ({ level }) => level >= 3,
  "level 4": ({ level }) => level >= 4,
  storage: ({ buildings }) => buildings.storage,
  "and 20 extensions": ({ buildings }) => buildings.storage && buildings.extension.length >= 20,
};

/** The package under a `tendRooms` that builds the types of `order` one after the other. */
const orderedBy = (order) => ({
  unordered: bundles("screeps-bastion")["screeps-bastion"],
  "screeps-bastion": `const bastion = require("unordered");
    const priority = (job) => -${JSON.stringify(order)}.indexOf(job.structureType);
    module.exports = { ...bastion, tendRooms: (given) => bastion.tendRooms({ ...given, priority }) };`,
});

async function grow(room, plan, modules) {
  const game = await ColonyGame.start(room, plan, { modules });
  try {
    const ticks = {};
    while (game.tick < MOST_TICKS) {
      const state = await game.play(TICKS_PER_LOOK);
      for (const [name, isReached] of Object.entries(MILESTONES))
        if (isReached(state)) ticks[name] ??= game.tick;
      if (Object.keys(MILESTONES).every((name) => ticks[name]))
        return { ...ticks, "energy built": state.totals.built, CPU: Number(state.cpu.toFixed(1)) };
    }
    throw new Error(
      `${room.name} has reached only ${JSON.stringify(ticks)} in ${MOST_TICKS} ticks`,
    );
  } finally {
    await game.stop();
  }
}

/** `release` is another build's screeps-bastion.js, whose plans are built in the `order` of types. */
async function benchGrowth({ rooms, first = 3, release, order }) {
  const players = { ours: { planRoom } };
  if (release)
    players.release = { ...require(path.resolve(release)), modules: order && orderedBy(order) };
  const games = Object.keys(players).flatMap((name) =>
    rooms.slice(0, first).map((room) => ({ name, room })),
  );
  const results = await onAllCores(games, ({ name, room }) =>
    grow(room, players[name].planRoom(room), players[name].modules),
  );
  for (const name of Object.keys(players)) {
    const rows = games.flatMap((game, index) =>
      game.name === name ? [[game.room.name, results[index]]] : [],
    );
    console.log(`Ticks from the first spawn, ${name}`);
    console.table({ ...Object.fromEntries(rows), mean: meansOf(rows.map(([, row]) => row)) });
  }
}

module.exports = { benchGrowth };
