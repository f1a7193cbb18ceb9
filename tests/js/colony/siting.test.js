const {
  checkPlan,
  createPlanner,
  planRemotes,
  planRoom,
  rateRoom,
  resumePlanner,
} = require("screeps-bastion");
const { worldAround } = require("../support/colony");
const { expectFailure } = require("../support/expectations");
const { QUICK } = require("../support/plan-rooms");

const WORLDS = [0, 3, 6, 9].map((first) => worldAround("W5N5", 2, first));
const [WORLD] = WORLDS;
const [HOME] = WORLD;

test("a base that is sited for its mines earns more, unless their priority is 0", () => {
  const netOf = (world, options) => {
    const plan = planRoom(world[0], { effort: 30, ...options });
    expect(checkPlan(world[0], plan, options)).toEqual([]);
    return planRemotes(world[0], plan, world).net;
  };
  const total = (optionsFor) =>
    WORLDS.reduce((sum, world) => sum + netOf(world, optionsFor(world)), 0);
  const plain = total(() => ({}));
  expect(total((world) => ({ world, priorities: { remotes: 3 } }))).toBeGreaterThan(1.03 * plain);
  expect(total((world) => ({ world, priorities: { remotes: 0 } }))).toBe(plain);
});

test("such a search resumes, and starts anew in another world", () => {
  const options = { ...QUICK, world: WORLD };
  const saved = createPlanner(HOME, options).step(0).save();
  expect(resumePlanner(HOME, saved, { ...QUICK, world: WORLD.slice(0, 9) }).progress).toBe(0);
  const planner = resumePlanner(HOME, saved, options);
  expect(planner.progress).toBeGreaterThan(0);
  expect(planner.step(Infinity).best).toEqual(planRoom(HOME, options));
  expect(planner.rating).toBe(rateRoom(HOME, { world: WORLD }));
});

describe("rateRoom", () => {
  test("counts the mines, by the parts that there are for them", () => {
    const ratings = [{}, { world: WORLD, remotes: { parts: 150 } }, { world: WORLD }].map(
      (options) => rateRoom(HOME, options),
    );
    expect(ratings[0]).toBe(rateRoom(HOME));
    expect(ratings[1]).toBeGreaterThan(1.3 * ratings[0]);
    expect(ratings[2]).toBeGreaterThan(ratings[1]);
  });

  test("leaves a source to the home that is nearer to it", () => {
    const between = WORLD.find(({ name }) => name === "W5N4");
    const ratingBeside = (name) => rateRoom(HOME, { world: [between, { name, owner: "me" }] });
    expect(ratingBeside("W5N2")).toBeGreaterThan(rateRoom(HOME));
    // Between two homes that are as near, the northern one has the mine, and then the western.
    expect(ratingBeside("W5N3")).toBe(ratingBeside("W5N2"));
    const above = WORLD.find(({ name }) => name === "W5N6");
    expect(rateRoom(HOME, { world: [above, { name: "W5N7", owner: "me" }] })).toBe(rateRoom(HOME));
  });

  test("takes planRoom's options or refuses them, and still serves as a callback", () => {
    expect(rateRoom(HOME, { enclose: "sources" })).not.toBe(rateRoom(HOME));
    expectFailure(() => rateRoom(HOME, { wrold: WORLD }), "INVALID_INPUT", /unknown key "wrold"/);
    expectFailure(() => rateRoom(HOME, WORLD), "INVALID_INPUT", /options must be an object/);
    expectFailure(() => rateRoom(HOME, { remotes: {} }), "INVALID_INPUT", /needs the option world/);
    expect([HOME].map(rateRoom)).toEqual([rateRoom(HOME)]);
  });
});
