const {
  checkPlan,
  planRoom,
  planToSvg,
  planToText,
  rateRoom,
  scorePlan,
} = require("screeps-bastion");
const { expectFailure, thrownBy } = require("../support/expectations");
const { QUICK, roomAround } = require("../support/plan-rooms");

const ROOM = roomAround("S..a..C..b..M");
const [FREE, OTHER] = ROOM.find("ab");
const EMPTY = { buildings: {} };
const ORIGIN = { x: 0, y: 0 };

const expectInvalid = (call, cause) => expectFailure(call, "INVALID_INPUT", cause);

test.each([
  [undefined, /^room must be/],
  ["W1N1", /^room must be/],
  [{ ...ROOM, name: 5 }, /^room.name/],
  [{ ...ROOM, terrain: undefined }, /^room.terrain must be/],
  [{ ...ROOM, terrain: "000" }, /^room.terrain has 3 tiles, but a room has 2500$/],
  [{ ...ROOM, terrain: new Uint8Array(10000) }, /^room.terrain has 10000/],
  [{ ...ROOM, terrain: "x".repeat(2500) }, /^room.terrain has "x"/],
  [{ ...ROOM, controller: undefined }, /^room.controller/],
  [{ ...ROOM, sources: FREE }, /^room.sources must be a list/],
  [{ ...ROOM, sources: [] }, /^room.sources must be a list of 1 to 4/],
  [{ ...ROOM, sources: Array(5).fill(FREE) }, /^room.sources must be a list of 1 to 4/],
  [{ ...ROOM, sources: [[3, 4]] }, /^room.sources\[0\]/],
  [{ ...ROOM, mineral: { x: 50, y: 1 } }, /^room.mineral is \(50, 1\)/],
])("every call refuses bad room %#", (room, cause) => {
  for (const call of [planRoom, rateRoom]) expectInvalid(() => call(room), cause);
  for (const call of [checkPlan, scorePlan, planToSvg, planToText]) {
    expectInvalid(() => call(room, EMPTY), cause);
  }
});

test.each([ORIGIN, ROOM.controller])("a mineral on ($x, $y) is refused", (mineral) => {
  const error = expectInvalid(() => planRoom({ ...ROOM, mineral }), /tile of their own/);
  expect(error.positions).toEqual([mineral]);
});

test.each([
  ["quick", /^options must be an object/],
  [{ efort: 1 }, /unknown key "efort"/],
  [{ effort: "fast" }, /^effort must be "quick", "normal", "thorough" or a number/],
  [{ effort: 0 }, /^effort/],
  [{ effort: 1.5 }, /^effort/],
  [{ effort: 1e9 }, /^effort/],
  [{ seed: -1 }, /^seed/],
  [{ seed: "1" }, /^seed/],
  [{ priorities: { walls: 1 } }, /^priorities has the unknown key "walls"/],
  [{ priorities: { haul: -1 } }, /^priorities.haul/],
  [{ priorities: { haul: NaN } }, /^priorities.haul/],
  [{ priorities: { haul: Infinity } }, /^priorities.haul/],
  [{ keep: [FREE] }, /^keep must be an object/],
  [{ keep: { spawns: [FREE] } }, /^keep has the unknown key "spawns"/],
  [{ keep: { spawn: FREE } }, /^keep.spawn must be a list/],
  [{ keep: { spawn: [ROOM.controller] } }, /^keep has a structure on a tile/],
  [{ keep: { spawn: [FREE], tower: [FREE] } }, /^keep has two structures/],
  [{ keep: { storage: [FREE, OTHER] } }, /^keep has more/],
  [{ keep: { storage: [FREE] }, anchor: OTHER }, /^anchor is not where/],
  [{ avoid: 3 }, /^avoid/],
  [{ anchor: { x: 1.5, y: 2 } }, /^anchor/],
  [{ exits: "north" }, /^exits/],
  [{ enclose: "source" }, /^enclose must be "controller", "sources", "mineral" or a tile set/],
  [{ enclose: ["sources", { x: -1, y: 0 }] }, /^enclose\[1\] is \(-1, 0\)/],
  [{ stamps: "bunker" }, /^stamps must be "fastFiller" or/],
  [{ stamps: ["fastFiller", "fastFiller"] }, /twice/],
  [{ stamps: { spawn: [ORIGIN] } }, /^stamps has the unknown key "spawn"/],
  [{ stamps: [{}] }, /^stamps\[0\].buildings/],
  [{ stamps: EMPTY }, /no structure/],
  [{ stamps: { buildings: { lab: [{ x: 0.5, y: 0 }] } } }, /^stamps.buildings.lab\[0\].x/],
  [{ stamps: { buildings: { lab: [ORIGIN, ORIGIN] } } }, /two structures on one tile/],
  [{ stamps: { buildings: { lab: [ORIGIN, { x: -60, y: 0 }] } } }, /larger than a room/],
  [{ stamps: { buildings: { lab: [ORIGIN] }, fillers: [ORIGIN] } }, /filler on a structure/],
  [{ stamps: { buildings: { nuker: [FREE, OTHER] } } }, /more of a structure/],
  [{ nukeSpacing: 1 }, /^nukeSpacing/],
  [{ walls: "yes" }, /^walls/],
  [{ limits: { wall: 1 } }, /^limits has the unknown key "wall"/],
  [{ limits: { lab: -1 } }, /^limits.lab/],
  [{ limits: { lab: "3" } }, /^limits.lab/],
  [{ limits: { lab: [1, 2] } }, /^limits.lab/],
  [{ limits: { lab: { 9: 1 } } }, /^limits.lab has the unknown key "9"/],
  [{ limits: { lab: { 6: 3, 7: 2 } } }, /^limits.lab\[7\] must be an integer from 3/],
  [{ limits: { spawn: 0 } }, /^limits must allow a spawn/],
])("the options %j are refused", (options, cause) => {
  expectInvalid(() => planRoom(ROOM, options), cause);
  for (const call of [checkPlan, scorePlan]) expectInvalid(() => call(ROOM, EMPTY, options), cause);
});

test.each([
  [null, /^plan must be/],
  [{}, /^plan.buildings must be/],
  [{ buildings: { castle: [] } }, /^plan.buildings has the unknown key "castle"/],
  [{ buildings: { road: {} } }, /^plan.buildings.road must be a list/],
  [{ buildings: { road: [FREE, { x: 0, y: 50 }] } }, /^plan.buildings.road\[1\] is \(0, 50\)/],
  [{ buildings: { road: [{ ...FREE, rcl: 9 }] } }, /^plan.buildings.road\[0\].rcl/],
  [{ ...EMPTY, spots: { hub: "here" } }, /^plan.spots.hub/],
  [{ ...EMPTY, inputLabs: FREE }, /^plan.inputLabs/],
])("the plan %j is refused", (plan, cause) => {
  for (const call of [checkPlan, scorePlan, planToSvg, planToText]) {
    expectInvalid(() => call(ROOM, plan), cause);
  }
});

test.each([{ rcl: 0 }, { rcl: 9 }, { rcl: "3" }, { level: 3 }])("drawing refuses %j", (options) => {
  expectInvalid(() => planToSvg(ROOM, EMPTY, options), /rcl/);
});

test("a callback's error passes through, and the next call works", () => {
  const error = new Error("mine");
  const avoid = () => {
    throw error;
  };
  expect(thrownBy(() => planRoom(ROOM, { avoid }))).toBe(error);
  expect(planRoom(ROOM, QUICK).buildings.spawn).toHaveLength(3);
});
