const { RoomPosition, Terrain } = require("./game-mocks");

const FIND = {
  CREEPS: 101,
  HOSTILES: 103,
  SOURCES: 105,
  STRUCTURES: 107,
  SITES: 111,
  MY_SITES: 114,
  MINERALS: 116,
  NUKES: 117,
};
const CODES = { OK: 0, NOT_OWNER: -1, INVALID_TARGET: -7, FULL: -8, INVALID_ARGS: -10, RCL: -14 };

/** The game's `CONTROLLER_STRUCTURES`, from level 0 on. */
const LIMITS = {
  spawn: [0, 1, 1, 1, 1, 1, 1, 2, 3],
  extension: [0, 0, 5, 10, 20, 30, 40, 50, 60],
  tower: [0, 0, 0, 1, 1, 2, 2, 3, 6],
  storage: [0, 0, 0, 0, 1, 1, 1, 1, 1],
  terminal: [0, 0, 0, 0, 0, 0, 1, 1, 1],
  lab: [0, 0, 0, 0, 0, 0, 3, 6, 10],
  factory: [0, 0, 0, 0, 0, 0, 0, 1, 1],
  powerSpawn: [0, 0, 0, 0, 0, 0, 0, 0, 1],
  nuker: [0, 0, 0, 0, 0, 0, 0, 0, 1],
  observer: [0, 0, 0, 0, 0, 0, 0, 0, 1],
  link: [0, 0, 0, 0, 0, 2, 3, 4, 6],
  extractor: [0, 0, 0, 0, 0, 0, 1, 1, 1],
  constructedWall: [0, 0, ...Array(7).fill(2500)],
  rampart: [0, 0, ...Array(7).fill(2500)],
  container: Array(9).fill(5),
  road: Array(9).fill(2500),
};
const UNOWNED = ["road", "container", "constructedWall"];
const isLayer = (type) => type === "road" || type === "rampart";

/**
 * The game's `Room` on a fixture. `structures` and `sites` are lists of `{structureType, x, y, my?}`,
 * and other fields are kept. Unlike in the game, a site shows at once. Not of the game:
 * `completeSites()` and `demolish({structureType, x, y})`.
 */
function mockRoom(fixture, { level = 8, my = true, structures = [], sites = [], nukes = [] } = {}) {
  const name = fixture.name ?? "W1N1";
  const terrain = new Terrain(fixture.terrain);
  let ids = 0;
  const object = ({ x, y, ...fields }) => ({
    id: `${name}-${ids++}`,
    pos: new RoomPosition(x, y, name),
    ...fields,
  });
  const structure = (fields) =>
    object(UNOWNED.includes(fields.structureType) ? fields : { my: true, ...fields });
  const site = (fields) => object({ my: true, ...fields });
  const controller = object({ ...fixture.controller, structureType: "controller", level, my });
  const found = {
    [FIND.SOURCES]: fixture.sources.map(object),
    [FIND.MINERALS]: fixture.mineral ? [object(fixture.mineral)] : [],
    [FIND.STRUCTURES]: [controller, ...structures.map(structure)],
    [FIND.SITES]: sites.map(site),
    [FIND.NUKES]: nukes.map(object),
  };
  const find = (type) =>
    type === FIND.MY_SITES ? found[FIND.SITES].filter((each) => each.my) : [...(found[type] ?? [])];
  const at = (type, x, y) => found[type].filter(({ pos }) => pos.x === x && pos.y === y);

  function touchesExit(x, y) {
    const isExit = (ex, ey) => (ex % 49 === 0 || ey % 49 === 0) && terrain.get(ex, ey) !== 1;
    return [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isExit(x + dx, y + dy)));
  }

  function fits(x, y, type) {
    const here = at(FIND.STRUCTURES, x, y).map((each) => each.structureType);
    if (x % 49 === 0 || y % 49 === 0) return false;
    if (here.includes(type) || at(FIND.SITES, x, y).length > 0) return false;
    if (type === "road") return true;
    if (type !== "container" && touchesExit(x, y)) return false;
    if (type === "extractor") return at(FIND.MINERALS, x, y).length > 0;
    if (terrain.get(x, y) === 1) return false;
    return type === "rampart" || here.every((other) => isLayer(other) || !LIMITS[other]);
  }

  function createConstructionSite(x, y, structureType) {
    const limits = (globalThis.CONTROLLER_STRUCTURES ?? LIMITS)[structureType];
    if (!limits || !(x >= 0 && x < 50 && y >= 0 && y < 50)) return CODES.INVALID_ARGS;
    if (controller.level > 0 && !controller.my) return CODES.NOT_OWNER;
    const all = [...found[FIND.STRUCTURES], ...found[FIND.SITES]];
    const count = all.filter((each) => each.structureType === structureType).length;
    if (!(count < limits[controller.level])) return CODES.RCL;
    if (!fits(x, y, structureType)) return CODES.INVALID_TARGET;
    const everywhere = Object.values(globalThis.Game?.constructionSites ?? {});
    if (new Set([...everywhere, ...find(FIND.MY_SITES)]).size >= 100) return CODES.FULL;
    found[FIND.SITES].push(site({ x, y, structureType }));
    return CODES.OK;
  }

  function completeSites() {
    for (const { structureType, pos } of find(FIND.MY_SITES)) {
      found[FIND.STRUCTURES].push(structure({ structureType, x: pos.x, y: pos.y }));
    }
    found[FIND.SITES] = found[FIND.SITES].filter((each) => !each.my);
  }

  function demolish({ structureType, x, y }) {
    const target = at(FIND.STRUCTURES, x, y).find((each) => each.structureType === structureType);
    if (!target) throw new Error(`no ${structureType} stands at (${x}, ${y})`);
    found[FIND.STRUCTURES] = found[FIND.STRUCTURES].filter((each) => each !== target);
  }

  const getTerrain = () => terrain;
  return { name, controller, getTerrain, find, createConstructionSite, completeSites, demolish };
}

/** What a plan has at a level, as `mockRoom` takes it. */
function structuresOf({ buildings }, level = 8) {
  return Object.entries(buildings).flatMap(([structureType, list]) =>
    list.filter(({ rcl = 1 }) => rcl <= level).map(({ x, y }) => ({ structureType, x, y })),
  );
}

module.exports = { CODES, FIND, LIMITS, UNOWNED, mockRoom, structuresOf };
