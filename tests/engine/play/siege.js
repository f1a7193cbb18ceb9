// A finished base of examples/colony, and a boosted squad that goes for its weakest spot.
const { Base, flood, neighbors } = require("../../js/support/base");
const { range } = require("../../js/support/tiles");
const { addCreepFor } = require("../finished-bases");
const { ColonyGame, textOf } = require("./game");

const BEST_BOOSTS = {
  tough: "XGHO2",
  work: "XZH2O",
  ranged_attack: "XKHO2",
  heal: "XLHO2",
  move: "XZHO2",
};
const DISMANTLER = { tough: 12, work: 28, move: 10 };
const HEALER = { tough: 12, heal: 28, move: 10 };
const RANGER = { tough: 10, ranged_attack: 18, heal: 12, move: 10 };
const ATTACKS = {
  dismantler: { squad: [DISMANTLER, HEALER], fronts: 1 },
  squad: { squad: [RANGER, RANGER, RANGER, RANGER], fronts: 1 },
  switching: { squad: [DISMANTLER, HEALER], fronts: 2 },
};
const TICKS_PER_FRONT = 30;
const OFF_PERIMETER_SHARE = 0.25;
const DEFENDERS = [
  ["defender", { attack: 30, move: 15 }],
  ["repairer", { work: 15, carry: 18, move: 17 }, 900],
  ["filler", { carry: 32, move: 16 }],
];

const sum = (values) => values.reduce((total, value) => total + value, 0);
const damageAt = (base, spot) =>
  sum(base.tiles("tower").map((tower) => 750 - 30 * Math.min(Math.max(range(tower, spot), 5), 20)));

/** What a ranger on `tile` deals to the perimeter in a tick, by one shot or by a mass attack. */
function shotsFrom(base, tile) {
  const shares = base.perimeter.map((barrier) => [1, 1, 0.4, 0.1][range(barrier, tile)] ?? 0);
  return 40 * RANGER.ranged_attack * Math.max(1, sum(shares));
}

/** The places to attack from, the weakest first: a tile at the perimeter, or four in range of it. */
function frontsOf(base, size) {
  const isFree = (tile) =>
    base.outside.has(tile) && !base.exits.includes(tile) && !base.obstacles.has(tile);
  const strengthAt = (tiles) =>
    Math.max(...tiles.map((tile) => damageAt(base, tile))) -
    (size === 4 ? sum(tiles.map((tile) => shotsFrom(base, tile))) : 0);
  const frontsAs = (formationAt, reach) =>
    base.perimeter
      .flatMap((target) =>
        [...base.outside]
          .filter((tile) => range(tile, target) <= reach)
          .map((tile) => ({ target, tiles: formationAt(tile) })),
      )
      .filter(({ tiles }) => tiles.length === size && tiles.every(isFree))
      .filter(({ target, tiles }) => tiles.every((tile) => range(tile, target) <= 3))
      .map((front) => ({ ...front, strength: strengthAt(front.tiles) }))
      .sort((a, b) => a.strength - b.strength);
  if (size === 2) return frontsAs((tile) => [tile, tile], 1);
  const squareAt = (corner) => [
    corner,
    ...neighbors(corner).filter(({ x, y }) => x >= corner.x && y >= corner.y),
  ];
  const squares = frontsAs(squareAt, 3);
  // Between an exit and a perimeter beside it, there is space only for a row.
  return squares.length > 0
    ? squares
    : frontsAs((tile) => [...flood([tile], isFree)].slice(0, 4), 3);
}

async function addRaiders({ server, room }, base, { squad, fronts: count }) {
  const all = frontsOf(base, squad.length);
  const [first] = all;
  const field = [
    ...flood(
      [first.tiles[0]],
      (tile) => base.outside.has(tile) && !base.exits.includes(tile) && !base.obstacles.has(tile),
    ),
  ];
  // The other side is the weakest spot that they can walk to, at least ten tiles off, or the farthest.
  const others = all.filter(({ tiles }) => field.includes(tiles[0]));
  const apart = ({ target }) => Math.min(range(target, first.target), 10);
  const fronts = [first, others.sort((a, b) => apart(b) - apart(a))[0]].slice(0, count);

  const raider = await server.addPlayer("Raider", { main: textOf("raid.js") });
  await raider.setMemory({
    fronts,
    ticksPerFront: TICKS_PER_FRONT,
  });
  for (const [index, parts] of squad.entries()) {
    const tile = squad.length === 4 ? first.tiles[index] : field[index];
    const { _id, body } = await addCreepFor(
      server,
      raider,
      `raider ${index}`,
      room.name,
      tile,
      parts,
    );
    await server.updateObjects(
      { _id },
      { body: body.map((part) => ({ ...part, boost: BEST_BOOSTS[part.type] })) },
    );
  }
  return raider;
}

async function addDefenders(game, base) {
  const { server, bot, room } = game;
  const roads = [
    ...flood(base.tiles("storage").flatMap(neighbors), (tile) => base.roads.has(tile)),
  ];
  const taken = await server.findObjects({ type: "creep" });
  const tiles = roads.filter((tile) => !taken.some((creep) => range(creep, tile) === 0));
  for (const [index, [role, parts, energy]] of DEFENDERS.entries()) {
    await addCreepFor(server, bot, role, room.name, tiles[index], parts, energy);
    await game.changeMemory((memory) => ((memory.creeps ??= {})[role] = { role, home: room.name }));
  }
}

/** Spreads `hits` over the barriers in the proportions that the bot's `repairs` would bring them to. */
async function shareHits({ server }, { barriers, perimeter }, hits) {
  const each = hits / (perimeter.length + OFF_PERIMETER_SHARE * (barriers.size - perimeter.length));
  const type = { $in: ["rampart", "constructedWall"] };
  await server.updateObjects({ type }, { hits: Math.round(OFF_PERIMETER_SHARE * each) });
  for (const { x, y } of perimeter)
    await server.updateObjects({ type, x, y }, { hits: Math.round(each) });
}

/** Starts one of `ATTACKS`, if any is named, on a base whose barriers share `hits`. It spawns nothing. */
async function startSiege(room, plan, attack, hits) {
  const game = await ColonyGame.start(room, plan, {
    modules: { spawning: "exports.spawnNext = () => {};" },
  });
  const base = new Base(room, { buildings: plan.buildings });
  await game.finishBase(plan);
  await shareHits(game, base, hits);
  await addDefenders(game, base);
  await game.play(2);
  const raider = attack && (await addRaiders(game, base, ATTACKS[attack]));
  await game.changeMemory((memory) => (memory.totals = {}));
  /** Whether attackers can walk to the storage, past the barriers of a state that `play` gave. */
  const isBreached = ({ buildings }) => {
    const { outside } = new Base(room, { buildings });
    return base
      .tiles("storage")
      .flatMap(neighbors)
      .some((tile) => outside.has(tile));
  };
  return Object.assign(game, { base, raider, isBreached });
}

module.exports = { ATTACKS, startSiege };
