// A filler by the game's rules: one transfer or withdrawal and one step in a tick.

const { neighbors, tileAt } = require("./base");
const { costsFrom } = require("./play");
const { range } = require("./tiles");

/** What each spawn and extension of a `Traffic` holds. */
function wholeNeeds(base) {
  const extension = { 7: 100, 8: 200 }[base.rcl] ?? 50;
  return new Map([
    ...base.tiles("spawn").map((tile) => [tile, 300]),
    ...base.tiles("extension").map((tile) => [tile, extension]),
  ]);
}

/** Throws at the first tick that the game would refuse, and if anything is not full at the end. */
function replay(
  base,
  route,
  { capacity, depot = base.tiles("storage")[0], needs = wholeNeeds(base) },
) {
  let [load, fatigue] = [0, 0];
  route.forEach(({ fill, withdraw, ...position }, tick) => {
    const demand = (holds, what) => {
      if (!holds) throw new Error(`Tick ${tick} at (${position.x}, ${position.y}): ${what}`);
    };
    const [at, next] = [position, route[tick + 1] ?? position].map(tileAt);
    demand(
      base.isFree(at) && range(at, next) <= 1 && (at === next || fatigue === 0),
      "no such step",
    );
    demand(!(withdraw || tick === 0) || (range(at, depot) === 1 && !fill), "no such withdrawal");
    if (withdraw) load = capacity;
    if (fill) {
      const amount = Math.min(load, needs.get(tileAt(fill)));
      demand(range(at, fill) === 1 && amount > 0, "no such transfer");
      load -= amount;
      needs.set(tileAt(fill), needs.get(tileAt(fill)) - amount);
    }
    fatigue = at === next ? Math.max(fatigue - 1, 0) : load > 0 ? base.ticksOnto(next) - 1 : 0;
  });
  const empty = [...needs.values()].filter((need) => need > 0).length;
  if (empty > 0) throw new Error(`${empty} are not full`);
}

/** The ticks of one that always walks on roads to the nearest empty structure. */
function nearestFirstTicks(base, capacity, needs = wholeNeeds(base)) {
  const doors = base.doors.filter((door) => base.roads.has(door));
  let [at, load, ticks] = [doors[0], 0, 0];
  while (needs.size > 0) {
    const steps = costsFrom([at], (tile) =>
      base.roads.has(tile) && base.isFree(tile) ? 1 : Infinity,
    );
    const goals = (load > 0 ? [...needs.keys()].flatMap(neighbors) : doors).filter((tile) =>
      steps.has(tile),
    );
    at = goals.reduce((best, tile) => (steps.get(tile) < steps.get(best) ? tile : best));
    ticks += Math.max(steps.get(at), 1);
    if (load === 0) {
      load = capacity;
      continue;
    }
    const target = neighbors(at).find((tile) => needs.has(tile));
    const amount = Math.min(load, needs.get(target));
    load -= amount;
    if (needs.get(target) === amount) needs.delete(target);
    else needs.set(target, needs.get(target) - amount);
  }
  return ticks;
}

module.exports = { nearestFirstTicks, replay, wholeNeeds };
