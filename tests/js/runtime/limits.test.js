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
  "minCutWall([], new Array(4e9))": "INVALID_INPUT",
  "planRoom(room, { effort: 1e9 })": "INVALID_INPUT",
  "planRoom(room, { limits: { extension: 1e9 } })": "INVALID_INPUT",
  "planRoom(room, { limits: { extension: 2500 } })": "NO_FIT",
  "checkPlan(room, { buildings: { road: new Array(4e9) } })": "INVALID_INPUT",
};

test("each limit is a refusal, in a process with a small heap", () => {
  const entries = ["", "/compat", "/formats"].map((end) =>
    require.resolve(`screeps-bastion${end}`),
  );
  const script = `
    Object.assign(globalThis, ...${JSON.stringify(entries)}.map(require));
    const at = { x: 5, y: 5 };
    const inner = { left: 9, top: 9, right: 1000, bottom: 1000 };
    const [room] = require(${JSON.stringify(require.resolve("../../fixtures/rooms.json"))});
    const codeOf = (call) => { try { eval(call); } catch (error) { return error.code ?? error.message; } };
    const calls = ${JSON.stringify(Object.keys(CALLS))};
    console.log(JSON.stringify(Object.fromEntries(calls.map((call) => [call, codeOf(call)]))));`;
  const output = execFileSync(process.execPath, ["--max-old-space-size=48", "--eval", script], {
    timeout: 60_000,
  });
  expect(JSON.parse(output)).toEqual(CALLS);
});
