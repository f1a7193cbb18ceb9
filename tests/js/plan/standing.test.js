const { checkPlan, planRoom } = require("screeps-bastion");
const { Base, CORE, tileAt } = require("../support/base");
const { expectFailure } = require("../support/expectations");
const { livedIn } = require("../support/lived-in");
const { structuresOf } = require("../support/live-room");
const { PLANNABLE, QUICK, ROOMY, soundBase } = require("../support/plan-rooms");
const { allTiles, range } = require("../support/tiles");

const upTo = ({ buildings }, level) =>
  Object.fromEntries(
    Object.entries(buildings).map(([type, list]) => [type, list.filter(({ rcl }) => rcl <= level)]),
  );

function reusedShare(plan, standing, types) {
  const pairs = types.flatMap((type) =>
    (standing[type] ?? []).map((old) => plan.buildings[type].some((at) => range(at, old) === 0)),
  );
  expect(pairs.length).toBeGreaterThan(0);
  return pairs.filter(Boolean).length / pairs.length;
}

describe.each(PLANNABLE.filter((_, index) => index % 8 === 0))("in $name", (room) => {
  const old = planRoom(room, { effort: 20, seed: 5 });

  test.each([4, 6, 8])(
    "a good base of level %i is mostly reused, and comes first in the order",
    (level) => {
      const standing = upTo(old, level);
      const { plan } = soundBase(room, { standing, effort: "normal" });
      expect(reusedShare(plan, standing, CORE)).toBeGreaterThan(0.8);
      expect(reusedShare(plan, standing, ["road"])).toBeGreaterThan(0.5);
      const extensions = { extension: standing.extension };
      expect(reusedShare({ buildings: upTo(plan, level) }, extensions, ["extension"])).toBe(
        reusedShare(plan, extensions, ["extension"]),
      );
    },
  );
});

test("without it, the same bases would mostly be lost", () => {
  const shares = ROOMY.map((room) =>
    reusedShare(planRoom(room), planRoom(room, { effort: 20, seed: 5 }).buildings, CORE),
  );
  expect(Math.min(...shares)).toBeLessThan(0.4);
});

test("what is not worth its place is left out", () => {
  const [room] = ROOMY;
  const usual = soundBase(room, { effort: "normal" });
  const [storage] = usual.tiles("storage");
  const far = [...usual.outside].filter(
    (tile) =>
      usual.canStand(tile) && range(tile, storage) > 20 && range(tile, { x: 25, y: 25 }) < 22,
  );
  const standing = {
    extension: far.slice(0, 2),
    road: far.slice(2, 30),
    constructedWall: far.slice(30, 33),
  };
  const { plan } = soundBase(room, { standing, effort: "normal" });
  expect(reusedShare(plan, standing, ["extension", "constructedWall"])).toBe(0);
  expect(reusedShare(plan, standing, ["road"])).toBeLessThan(0.5);
  expect(plan.figures.ramparts).toBeLessThanOrEqual(usual.plan.figures.ramparts + 3);
});

describe("a perimeter that is too wide", () => {
  const room = {
    terrain: "0".repeat(2500),
    controller: { x: 25, y: 22 },
    sources: [{ x: 22, y: 28 }],
  };
  const planWith = (type, hits, radius = 13) => {
    const ring = allTiles({ width: 50, height: 50 }).filter(
      (tile) => range(tile, { x: 25, y: 25 }) === radius,
    );
    const standing = { [type]: ring.map((at) => ({ ...at, hits })) };
    const { plan } = soundBase(room, { standing, effort: "normal" });
    return reusedShare(plan, standing, [type]);
  };

  test("is given up if it has few hits, and reused if it has many", () => {
    expect(planWith("rampart", 10_000)).toBeLessThan(0.5);
    expect(planWith("rampart", 10_000_000)).toBe(1);
  });

  test("is given up if it is of walls that the towers cannot defend", () => {
    expect(planWith("constructedWall", 10_000_000, 20)).toBeLessThan(0.2);
  });

  test("keeps its walls where no defender needs to stand", () => {
    const share = planWith("constructedWall", 10_000_000, 11);
    expect(share).toBeGreaterThan(0.4);
    expect(share).toBeLessThan(1);
  });
});

test("a standing rampart on a structure stays", () => {
  const room = livedIn("own-base");
  const { spawn } = room.structures;
  const { plan } = soundBase(room, { keep: { spawn }, standing: { rampart: spawn } });
  expect(new Base(room, plan).tiles("rampart")).toContain(tileAt(spawn[0]));
});

test("what could not be kept is no error, and none of it is demanded", () => {
  const [room] = ROOMY;
  const usual = planRoom(room, QUICK);
  const tiles = structuresOf(usual);
  const standing = {
    tower: tiles.slice(0, 30),
    lab: tiles.slice(20, 40),
    storage: [room.controller, { x: 0, y: 0 }],
  };
  expect(soundBase(room, { standing }).tiles("tower")).toHaveLength(6);
  expect(checkPlan(room, usual, { standing })).toEqual([]);
});

test.each([
  [[], /^standing must be an object/],
  [{ roads: [] }, /^standing has the unknown key "roads"/],
  [{ rampart: [{ x: 9, y: 9, hits: -1 }] }, /^standing.rampart\[0\].hits/],
])("%j is refused", (standing, message) => {
  expectFailure(() => planRoom(ROOMY[0], { standing }), "INVALID_INPUT", message);
});
