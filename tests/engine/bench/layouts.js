// Other planners' layouts, as plans for `setPlan`.
const fs = require("node:fs");
const { gunzipSync } = require("node:zlib");
const { assignLevels, planRoom, runbook } = require("../../../dist/screeps-bastion.js");

/** A tile beside a link from which a creep reaches this many spawns and extensions is a fast filler's. */
const FAST_FILLER_REACH = 4;

const isNear = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) <= 1;

/** The spots that the layout's own bot would use. A layout does not name them. */
function spotsOf(room, { buildings }) {
  const { links } = runbook(room, { buildings });
  const taken = Object.entries(buildings).flatMap(([type, all]) => (type === "rampart" ? [] : all));
  const freeTilesBy = (link) =>
    [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: link.x + dx, y: link.y + dy })))
      .filter(({ x, y }) => room.terrain[y * 50 + x] % 2 === 0)
      .filter(({ x, y }) => !taken.some((each) => each.x === x && each.y === y));
  const drained = [...buildings.spawn, ...buildings.extension];
  const reachOf = (tile) => drained.filter((each) => isNear(each, tile)).length;
  const [hub] = (links.hub ? freeTilesBy(links.hub) : []).filter((tile) =>
    isNear(tile, buildings.storage[0]),
  );
  const fillers = links.others
    .flatMap(freeTilesBy)
    .filter((at) => reachOf(at) >= FAST_FILLER_REACH);
  return { hub, fillers };
}

/** The file is gzipped JSON, `{planner: {room: {type: [y * 50 + x]}}}`. Gives `{planner: {room: plan}}`. */
function readLayouts(file, rooms) {
  const positionsOf = ([type, tiles]) => [
    type,
    tiles.map((tile) => ({ x: tile % 50, y: Math.floor(tile / 50) })),
  ];
  const planOf = (room, layout) => {
    const buildings = Object.fromEntries(Object.entries(layout).map(positionsOf));
    return assignLevels(room, { buildings, spots: spotsOf(room, { buildings }) });
  };
  const plansOf = (layouts) =>
    rooms
      .filter(({ name }) => layouts[name])
      .map((room) => [room.name, planOf(room, layouts[room.name])]);
  const planners = Object.entries(JSON.parse(gunzipSync(fs.readFileSync(file))));
  return Object.fromEntries(
    planners.map(([name, all]) => [name, Object.fromEntries(plansOf(all))]),
  );
}

/**
 * `{planner: [{room, plan}]}` for ours under `options`, and for the layouts in the file `plans`. The
 * rooms are the `first` that all of them have.
 */
function plansBy({ rooms, first = 8, plans, options }) {
  const others = plans ? readLayouts(plans, rooms) : {};
  const shared = rooms.filter(({ name }) => Object.values(others).every((all) => all[name]));
  const casesOf = (planner) =>
    shared
      .slice(0, first)
      .map((room) => ({ room, plan: others[planner]?.[room.name] ?? planRoom(room, options) }));
  return Object.fromEntries(["ours", ...Object.keys(others)].map((name) => [name, casesOf(name)]));
}

module.exports = { plansBy };
