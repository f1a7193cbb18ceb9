const { distanceMap, fillRoute } = require("../../../dist/screeps-bastion.js");
const { range } = require("./tiles");

/** A tile of the filler's route on which an idle creep leaves a near way to every spawn and extension. */
function tileInTheWay(room, plan) {
  const { buildings, spots } = plan;
  const walkable = ["road", "rampart", "container"];
  const solid = Object.entries(buildings).flatMap(([type, list]) =>
    walkable.includes(type) ? [] : list,
  );
  const route = fillRoute(room, plan);
  const leavesWays = (tile) => {
    const walls = Uint8Array.from(room.terrain, Number);
    for (const { x, y } of [...solid, spots.hub, ...spots.miners, ...spots.upgraders, tile])
      walls[y * 50 + x] = 1;
    const steps = distanceMap(route[0], walls);
    const isNear = ({ x, y }) =>
      [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => steps.get(x + dx, y + dy) < 15));
    return [...buildings.spawn, ...buildings.extension].every(isNear);
  };
  const { x, y } = route.find((tile) => range(tile, buildings.storage[0]) > 2 && leavesWays(tile));
  return { x, y };
}

module.exports = { tileInTheWay };
