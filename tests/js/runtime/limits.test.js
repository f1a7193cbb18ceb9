// Past a stated limit, a call is refused before it takes the time or the memory that it asks for.
const { execFileSync } = require("node:child_process");

const CALLS = {
  "minCutWall(() => false, at, { size: 1e9 })": "TOO_LARGE",
  "distanceTransform(() => false, { width: 1025 })": "TOO_LARGE",
  "distanceMap(at, () => false, { height: 1e9 })": "TOO_LARGE",
  "flood(at, { size: 1e6 }).distances()": "TOO_LARGE",
  "new Grid(1e6, 1e6)": "TOO_LARGE",
  "minCutWalls({ roomSize: 1e6, isWall: () => false, isCenter: () => true })": "TOO_LARGE",
  'exploreMaze(() => "moved")': "TOO_LARGE",
  'readRooms("[".repeat(1e6))': "TOO_LARGE",
  "readRooms(new Uint8Array(2 ** 29 + 1))": "TOO_LARGE",
  "minCutWall([], at, { size: 1024, rewards: Array(500).fill({ tiles: inner, worth: 1 }) })":
    "TOO_LARGE",
  "minCutWall([], at, { size: 1024, rewards: Array(500).fill({ tiles: () => 1, worth: 1 }) })":
    "TOO_LARGE",
  "minCutWall([], at, { rewards: new Array(4e9) })": "TOO_LARGE",
  "minCutWall([], at, { size: 1024, rewards: Array(4).fill({ tiles: inner, worth: 1 }) })":
    undefined,
  "minCutWall([], new Array(4e9))": "TOO_LARGE",
  "planRoom(room, { effort: 1e9 })": "INVALID_INPUT",
  "planRoom(room, { limits: { extension: 1e9 } })": "INVALID_INPUT",
  "planRoom(room, { limits: { extension: 2500 } })": "NO_FIT",
  "checkPlan(room, { buildings: { road: new Array(4e9) } })": "TOO_LARGE",
  "planToSvg(room, { buildings: { road: many(1e6) } })": "TOO_LARGE",
  "planToSvg(room, { buildings: { road: many(5000), rampart: many(5000) } })": undefined,
  "planToSvg(room, plan, { route: many(1e6) })": "TOO_LARGE",
  "planToSvg(room, plan, { sections: Array(99).fill({ walls: [], attackSpots: many(99) }) })":
    "TOO_LARGE",
  "fillRoute(room, plan, { empty: many(130000, plan.buildings.spawn[0]) })": "TOO_LARGE",
  "fillRoute(room, plan, { empty: many(5000, plan.buildings.spawn[0]) })": undefined,
  "nukeRamparts(room, plan, many(1e6))": "TOO_LARGE",
  "nukeRamparts(room, plan, many(5000))": undefined,
  "packPlan({ ...plan, inputLabs: many(1e6) })": "TOO_LARGE",
  "planRoom(room, { keep: { road: many(1e6) } })": "TOO_LARGE",
  "planRoom(room, { stamps: many(1000, { buildings: { tower: [at] } }) })": "TOO_LARGE",
  "planRemotes(room, plan, new Array(2e6))": "TOO_LARGE",
  "planRemotes(room, plan, [], { avoid: many(1e6, 'W1N1') })": "TOO_LARGE",
  "packRemotes({ rooms: Object.fromEntries(many(20).map((_, x) => [`W${x}N1`, { buildings: { road: many(5000) } }])) })":
    "TOO_LARGE",
  "flood(new Array(5e6))": "TOO_LARGE",
  "getCutTiles('W1N1', many(1e6))": "TOO_LARGE",
  "readPlan(JSON.stringify({ buildings: { road: many(1e4) } }))": "TOO_LARGE",
  "readPlan(`share=${squareLink}`)": "TOO_LARGE",
};

/** lz-string's codes for one letter and then ever longer runs of it: 200 million characters in 47,000. */
function linkOfRepeats(count) {
  const bitsOf = (value, width) => [...value.toString(2).padStart(width, "0")].reverse().join("");
  const codes = Array.from({ length: count }, (_, index) => index + 4);
  const widthOf = (code) => code.toString(2).length;
  const bits = [bitsOf(0, 2), bitsOf(97, 8), ...codes.map((code) => bitsOf(code, widthOf(code)))];
  const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
  const all = `${bits.join("")}${bitsOf(2, widthOf(count + 4))}00000`;
  return all
    .match(/.{6}/g)
    .map((six) => digits[parseInt(six, 2)])
    .join("");
}

test("each limit is a refusal, in a process with a small heap", () => {
  const entries = ["", "/compat", "/formats"].map((end) =>
    require.resolve(`screeps-bastion${end}`),
  );
  const script = `
    Object.assign(globalThis, ...${JSON.stringify(entries)}.map(require));
    const at = { x: 5, y: 5 };
    const inner = { left: 9, top: 9, right: 1000, bottom: 1000 };
    const [room] = require(${JSON.stringify(require.resolve("../../fixtures/rooms.json"))});
    const plan = planRoom(room, { effort: "quick" });
    const many = (count, item = at) => Array(count).fill(item);
    const squareLink = "${linkOfRepeats(20_000)}";
    const codeOf = (call) => { try { eval(call); } catch (error) { return error.code ?? error.message; } };
    const calls = ${JSON.stringify(Object.keys(CALLS))};
    console.log(JSON.stringify(Object.fromEntries(calls.map((call) => [call, codeOf(call)]))));`;
  const output = execFileSync(process.execPath, ["--max-old-space-size=48", "--eval", script], {
    timeout: 60_000,
  });
  expect(JSON.parse(output)).toEqual(CALLS);
});
