// How a plan stands a siege: its towers, its defenders' roads, and the option `fortify`.
const { planRoom, reviewPlan } = require("screeps-bastion");
const { Base, flood, neighbors, tileAt } = require("../support/base");
const { PLANNABLE, ROOMY, soundBase } = require("../support/plan-rooms");
const { allTiles, range } = require("../support/tiles");
const WEAK = require("../../fixtures/weak-towers.json");

test("the towers deal at least 1,800 where the least cut is too far for them", () => {
  const plan = planRoom(WEAK);
  expect([plan.figures.towers >= 1800, reviewPlan(WEAK, plan)]).toEqual([true, []]);
});

test.each(PLANNABLE.slice(0, 6))(
  "in $name, a former owner's walls at the exits do not weaken them",
  (room) => {
    const { exits } = new Base(room, { buildings: {} });
    const constructedWall = allTiles({ width: 50, height: 50 })
      .filter((tile) => Math.min(...exits.map((exit) => range(exit, tile))) === 2)
      .map((tile) => ({ ...tile, hits: 5e6 }));
    const { figures } = planRoom(room, { standing: { constructedWall } });
    expect(figures.towers).toBeGreaterThanOrEqual(1500);
  },
);

describe.each(ROOMY)("in $name", (room) => {
  const isCovered = (base) => (tile) =>
    base.isGround(tile) &&
    !base.obstacles.has(tile) &&
    !base.outside.has(tile) &&
    !base.isUnderFire(tile);

  test("every post that a defender is to take has a road", () => {
    const base = soundBase(room);
    const spots = [...base.parked, ...base.plan.spots.upgraders.map(tileAt)];
    const posts = base.perimeter.filter((tile) => !spots.includes(tile));
    expect([posts.length > 0, posts.filter((post) => !base.roads.has(post))]).toEqual([true, []]);
  });

  test("fortify takes the upgraders in, and covers the key structures and the repairers", () => {
    const base = soundBase(room, { fortify: true, effort: "normal" });
    const upgraders = base.plan.spots.upgraders.map(tileAt);
    expect(upgraders.filter((spot) => base.outside.has(spot))).toEqual([]);
    expect(
      base
        .tiles("spawn", "tower", "storage", "terminal")
        .filter((tile) => !base.barriers.has(tile)),
    ).toEqual([]);
    const fewestRepairers = (each) => {
      const covered = [...flood(each.tiles("storage").flatMap(neighbors), isCovered(each))];
      return Math.min(
        ...each.perimeter.map((tile) => covered.filter((spot) => range(spot, tile) <= 3).length),
      );
    };
    expect(fewestRepairers(base)).toBeGreaterThan(
      fewestRepairers(soundBase(room, { effort: "normal" })),
    );
  });
});

test("fortify puts a second layer behind the perimeter where the towers are weak", () => {
  const room = {
    terrain: "0".repeat(2500),
    controller: { x: 8, y: 25 },
    sources: [{ x: 40, y: 25 }],
  };
  const base = soundBase(room, { fortify: true, anchor: { x: 36, y: 25 }, effort: "normal" });
  const weakest = base.perimeter.filter((tile) => tile.x < 8);
  const behind = weakest
    .flatMap(neighbors)
    .filter((tile) => base.isGround(tile) && !base.outside.has(tile) && !base.features.has(tile));
  expect([
    base.plan.figures.towers < 2220,
    weakest.length > 0,
    behind.filter((tile) => !base.barriers.has(tile)),
  ]).toEqual([true, true, []]);
});
