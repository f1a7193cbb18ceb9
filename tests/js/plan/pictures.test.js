const { planRoom, planToSvg, planToText } = require("screeps-bastion");
const { TYPES } = require("../support/base");
const { ROOM_TILES, isWallIn } = require("../support/fixtures");
const { QUICK, ROOMY, roomAround } = require("../support/plan-rooms");
const { sortTiles } = require("../support/tiles");

const [ROOM] = ROOMY;
const EMPTY = { buildings: {} };
let plan;
beforeAll(() => {
  plan = planRoom(ROOM, { ...QUICK, walls: true, stamps: "fastFiller" });
});

const positionsOf = (list) => sortTiles(list).map(({ x, y }) => ({ x, y }));

describe("planToSvg", () => {
  /** Where a symbol is used in the room, which leaves out the legend below it. */
  function usesOf(svg, mark) {
    const uses = svg.matchAll(new RegExp(`<use href="#sb-${mark}" x="(.*?)" y="(.*?)"`, "g"));
    return sortTiles([...uses].map(([, x, y]) => ({ x: +x, y: +y })).filter(({ y }) => y < 50));
  }

  test.each([1, 4, 8])("shows each structure that stands at RCL %i", (rcl) => {
    const svg = planToSvg(ROOM, plan, { rcl });
    for (const type of TYPES) {
      const standing = plan.buildings[type].filter((building) => building.rcl <= rcl);
      expect(usesOf(svg, type)).toEqual(positionsOf(standing));
      expect(svg.split(`<symbol id="sb-${type}"`).length - 1).toBe(Math.min(standing.length, 1));
    }
    expect(usesOf(svg, "hub")).toEqual(rcl < 4 ? [] : [plan.spots.hub]);
    expect(svg).toContain(`<title>${ROOM.name}, RCL ${rcl}</title>`);
  });

  test("shows the landmarks, the spots and the figures, in under 30 KB", () => {
    const svg = planToSvg(ROOM, plan);
    expect(usesOf(svg, "source")).toEqual(positionsOf(ROOM.sources));
    for (const spot of ["miners", "upgraders", "fillers"]) {
      expect(usesOf(svg, spot)).toEqual(positionsOf(plan.spots[spot]));
    }
    for (const name of ["built", "refill", "haul", "towers", "upkeep"])
      expect(svg).toContain(`${name} ${plan.figures[name]}`);
    expect(svg).not.toMatch(/NaN|undefined/);
    expect(svg.length).toBeLessThan(30_000);
  });

  test("joins roads, but not across a corner or the room's edge", () => {
    const road = [
      [1, 1],
      [2, 1],
      [2, 2],
      [3, 3],
      [49, 5],
      [0, 6],
    ].map(([x, y]) => ({ x, y }));
    expect(planToSvg(ROOM, { buildings: { road } })).toContain('d="M1 1L2 1M2 1L2 2M2 2L3 3"');
  });

  test("keeps a name as text", () => {
    const svg = planToSvg({ ...ROOM, name: `<b a="1">&'\u0000\ud800🏰` }, EMPTY);
    expect(svg).toContain("&#60;b a=&#34;1&#34;&#62;&#38;&#39;\ufffd\ufffd🏰");
    expect(svg).not.toContain("<b ");
    expect(planToSvg(ROOM, { ...EMPTY, figures: { haul: "<b>" } })).not.toMatch(/<b>|haul/);
  });
});

describe("planToText", () => {
  const cellsOf = (text, isWanted) => {
    const rows = text.split("\n");
    return ROOM_TILES.filter(({ x, y }) => isWanted(rows[y].padEnd(100).slice(2 * x, 2 * x + 2)));
  };

  test("has a letter for each structure, and a bracket for each rampart", () => {
    const text = planToText(ROOM, plan);
    for (const type of ["spawn", "extension", "tower", "storage", "link", "container"]) {
      const [, letter] = new RegExp(`(\\S)  ${type}\\b`).exec(text);
      expect(cellsOf(text, (cell) => cell[0] === letter)).toEqual(
        positionsOf(plan.buildings[type]),
      );
    }
    expect(cellsOf(text, (cell) => cell[1] === "]")).toEqual(positionsOf(plan.buildings.rampart));
    expect(text).toContain(`${ROOM.name}, RCL 8; ramparts built ${plan.figures.built}, refill`);
  });

  test("draws the terrain of an empty plan", () => {
    const room = roomAround("S~#~C");
    const text = planToText(room, EMPTY);
    expect(cellsOf(text, (cell) => cell === "~~")).toEqual(room.find("~"));
    expect(cellsOf(text, (cell) => /[#$@]/.test(cell))).toEqual(ROOM_TILES.filter(isWallIn(room)));
  });

  test("lets no name steer the terminal", () => {
    expect(planToText({ ...ROOM, name: "\u001b[2J\n" }, EMPTY)).toContain("\ufffd[2J\ufffd, RCL 8");
  });
});
