// Whole lives of a room. `Life` judges each order; this judges the end.

const fc = require("fast-check");
const { assertProperty } = require("../support/arbitraries");
const { ROOMY } = require("../support/plan-rooms");
const { Life, TYPES, WORK } = require("./life");
const { DONE } = require("./world");

const EVENTS = {
  tick: 6,
  levelUp: 6,
  levelDown: 1,
  loseStructures: 1,
  reset: 1,
  timeOut: 1,
  saveMemory: 1,
  rollBack: 1,
  wipe: 1,
  replan: 1,
  toggleHostiles: 1,
  setDemolish: 1,
  playerBuilds: 3,
  respawn: 1,
  rivalHolds: 1,
};
const COMMON = ["constructedWall", "extension", "container", "road"];

const event = fc.record({
  kind: fc.oneof(
    ...Object.entries(EVENTS).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight })),
  ),
  pick: fc.nat(10_000),
  isSeen: fc.boolean(),
  types: fc.array(fc.oneof(fc.constantFrom(...TYPES), fc.constantFrom(...COMMON)), {
    maxLength: 20,
    size: "max",
  }),
  count: fc.integer({ min: 1, max: 12 }),
  work: fc.oneof(fc.constant("all"), fc.constantFrom(...Object.keys(WORK))),
});

test("nothing is lost, nothing is built and demolished in turn, and the room ends done", () => {
  const property = fc.property(
    fc.nat(ROOMY.length - 1),
    fc.constantFrom("foreign", "none", "all"),
    fc.array(event, { minLength: 5, maxLength: 30, size: "max" }),
    (room, demolish, events) => {
      const life = new Life(ROOMY[room], demolish);
      life.tick();
      for (const each of events) {
        life[each.kind](each);
        life.tick({ work: each.work });
      }
      const status = life.finish();
      // A spawn may stand where no base fits. The error says so, and the player can respawn.
      if (status.state === "noFit")
        return void expect(status.error).toMatch(/no layout keeps the rule/);
      expect([status, life.home.lacks(life.world.planOf())]).toEqual([DONE, []]);
      expect(life.home.sites.filter(({ by }) => !by)).toEqual([]);
      Life.note("done");
    },
  );
  assertProperty(property, 40);
  expect(Life.seen.done).toBeGreaterThan(30);
  expect(Object.keys(Life.seen)).toEqual(
    expect.arrayContaining(["advice", "destroy rival", "destroy player", "remove ours"]),
  );
}, 120_000);
