const fs = require("node:fs");
const { packPlan, planRoom, planToSvg, planToText } = require("screeps-bastion");
const { PLAN_FORMATS, readPlan, readRooms, writePlan } = require("screeps-bastion/formats");
const { expectFailure } = require("../support/expectations");
const { GIVEN, ROOM, built } = require("./samples");

const plan = planRoom(GIVEN, { effort: "quick" });
const write = (format) => writePlan(GIVEN, plan, format);

test.each(["json", "tools", "link", "packed"])("a whole plan survives %s", (format) => {
  expect(readPlan(write(format))).toEqual(plan);
});

test.each(["json", "tools", "link"])("%s holds the room too", (format) => {
  expect(readRooms(write(format))).toMatchObject([ROOM]);
});

test("a room that was read is planned as the one that was saved", () => {
  expect(planRoom(readRooms(write("tools"))[0], { effort: "quick" })).toEqual(plan);
});

test("a packed plan may be wrapped, or have text around it", () => {
  expect(readPlan(write("packed").replace(/.{70}/g, "$&\r\n"))).toEqual(plan);
  expect(readPlan(`[12:00:00][shard3]${write("packed")}\nundefined`)).toEqual(plan);
});

test("the other formats are those of the main entry", () => {
  expect(["text", "svg", "packed"].map(write)).toEqual([
    planToText(GIVEN, plan),
    planToSvg(GIVEN, plan),
    packPlan(plan),
  ]);
  expect(PLAN_FORMATS).toEqual(["text", "json", "svg", "tools", "link", "packed"]);
});

test("version 1 of our JSON stays readable, and is what we write", () => {
  const file = fs.readFileSync(require.resolve("../../fixtures/formats/plan-v1.json"), "utf8");
  const { format, version, room, ...saved } = JSON.parse(file);
  expect([format, version, room]).toEqual(["screeps-bastion", 1, ROOM]);
  expect(built(saved.buildings).extension).toHaveLength(60);
  expect(readPlan(file)).toEqual(saved);
  expect(readRooms(file)).toMatchObject([ROOM]);
  expect(writePlan(room, saved, "json")).toBe(file.trim());
});

test.each([undefined, "png", "constructor"])("%s is no format", (format) => {
  expectFailure(() => write(format), "INVALID_INPUT", /format must be/);
});
