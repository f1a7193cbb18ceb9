const { checkPlan, planRoom, planToText } = require("screeps-bastion");
const { Base, CORE } = require("./base");
const { drawnRoom } = require("./drawn-room");
const { ROOM_TILES, rooms } = require("./fixtures");

const QUICK = { effort: "quick" };
const openTiles = ({ terrain }) => terrain.replace(/[13]/g, "").length;

/** The fixtures in which a base must fit. */
const PLANNABLE = rooms.filter((room) => openTiles(room) >= 500);
/** Three of them with two sources, and space for whatever an option asks. */
const ROOMY = rooms
  .filter((room) => room.sources.length === 2 && openTiles(room) > 1750)
  .slice(0, 3);

/**
 * A room with `picture` in its middle, in a field of `ground`: `#` wall, `~` swamp, and on walls
 * `S` source, `C` controller, `M` mineral. `find` locates any character. Where the ground is wall,
 * `>` digs on to an exit in the east.
 */
function roomAround(picture, ground = ".") {
  const drawn = drawnRoom(picture);
  const { width, height } = drawn.request;
  const [left, top] = [(50 - width) >> 1, (50 - height) >> 1];
  const find = (symbols) => drawn.find(symbols).map(({ x, y }) => ({ x: x + left, y: y + top }));
  const digs = find(">");
  const digitAt = ({ x, y }) => {
    if (digs.some((dig) => dig.y === y && dig.x <= x)) return 0;
    const isDrawn = x >= left && y >= top && x < left + width && y < top + height;
    const symbol = isDrawn ? drawn.symbolAt({ x: x - left, y: y - top }) : ground;
    return "#SCM".includes(symbol) ? 1 : symbol === "~" ? 2 : 0;
  };
  const terrain = ROOM_TILES.map(digitAt).join("");
  return { terrain, controller: find("C")[0], sources: find("S"), mineral: find("M")[0], find };
}

/** Plans quickly, and expects a plan that is sealed and passes `checkPlan` under its options. */
function soundBase(room, options = {}) {
  const plan = planRoom(room, { ...QUICK, ...options });
  const base = new Base(room, plan, options);
  expect(checkPlan(room, plan, options)).toEqual([]);
  const unguarded = base.tiles(...CORE).filter((tile) => base.isUnderFire(tile));
  expectNone(base, unguarded);
  return base;
}

/** Expects no tiles, and shows the plan if there are any. */
function expectNone({ room, plan, rcl }, tiles) {
  const shown = [...tiles].map(({ x, y }) => `(${x}, ${y})`).join(" ");
  expect(shown && `${shown} in\n${planToText(room, plan, { rcl })}`).toBe("");
}

module.exports = { PLANNABLE, QUICK, ROOMY, expectNone, roomAround, soundBase };
