const { once } = require("node:events");
const http = require("node:http");
const { planRoom, planToText } = require("screeps-bastion");
const { ROOMY } = require("../support/plan-rooms");
const { bastion, expectRefusal } = require("./process");

const [ROOM] = ROOMY;
const MAP = `${planToText(ROOM, planRoom(ROOM, { effort: "quick" }))}\n`;
const TOKEN = "3bdd1da7-3002-4aaa-be91-330562f54093";
const TERRAIN = "/api/game/room-terrain";
const OBJECTS = "/api/game/room-objects";

const objectOf = (type) => (position) => ({ room: ROOM.name, type, ...position });
const json = (body) => (response) => response.end(JSON.stringify(body));
const status = (code, headers) => (response) => response.writeHead(code, headers).end("<html>");
const ROUTES = {
  [TERRAIN]: json({ ok: 1, terrain: [{ room: ROOM.name, terrain: ROOM.terrain }] }),
  [OBJECTS]: json({
    ok: 1,
    objects: [
      objectOf("controller")(ROOM.controller),
      ...ROOM.sources.map(objectOf("source")),
      objectOf("mineral")(ROOM.mineral),
    ],
  }),
};

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** A game server on loopback, with some routes replaced. */
async function mockServer(routes = {}) {
  const requests = [];
  const server = http.createServer(({ url, headers }, response) => {
    requests.push({ url, token: headers["x-token"], password: headers["x-server-password"] });
    ({ ...ROUTES, ...routes })[url.split("?")[0]](response);
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

async function planFrom({ url }, flags = "", token = TOKEN) {
  const call = `plan --server ${url} --room ${ROOM.name.toLowerCase()} --effort quick ${flags}`;
  const result = await bastion(call, { env: { SCREEPS_TOKEN: token } });
  expect(result.stdout + result.stderr).not.toContain(TOKEN.slice(0, 8));
  return result;
}

test("it reads a room from a shard, with the token in a header", async () => {
  const server = await mockServer();
  expect(await planFrom(server, "--shard a&b")).toEqual({ status: 0, stdout: MAP, stderr: "" });
  expect(server.requests).toEqual([
    { url: `${TERRAIN}?room=${ROOM.name}&shard=a%26b&encoded=1`, token: TOKEN },
    { url: `${OBJECTS}?room=${ROOM.name}&shard=a%26b`, token: TOKEN },
  ]);
});

test("it waits as long as a 429 asks", async () => {
  const times = [];
  const limited = (response) => {
    const isFirst = times.push(performance.now()) === 1;
    (isFirst ? status(429, { "Retry-After": "1" }) : ROUTES[OBJECTS])(response);
  };
  const result = await planFrom(await mockServer({ [OBJECTS]: limited }));
  expect(result).toEqual({
    status: 0,
    stdout: MAP,
    stderr: expect.stringContaining("waiting 1 s"),
  });
  expect(times[1] - times[0]).toBeGreaterThan(900);
});

test.each([
  ["an error with status 200", json({ error: "invalid room" }), 'it says "invalid room"'],
  ["an error that quotes the token", json({ error: `bad ${TOKEN}` }), "bad [token]"],
  ["terrain that quotes the token", json({ ok: 1, terrain: [{ terrain: TOKEN }] }), "terrain"],
  ["a room that xxscreeps lacks", status(404), `no such room as ${ROOM.name}`],
  ["a refused token", status(401), "SCREEPS_TOKEN"],
  ["a failure", status(502), "status 502"],
  ["a page", status(200), "not JSON"],
  ["a long wait", status(429, { "Retry-After": "3600" }), "try again in 3600 s"],
  ["429 without end", status(429, { "Retry-After": "0" }), "try again later"],
  ["redirects without end", status(302, { Location: TERRAIN }), "redirects too often"],
  ["silence", () => {}, "no answer within 2 s"],
  ["half an answer", (response) => response.write("{"), "no answer within 2 s"],
  ["a broken connection", (response) => response.destroy(), "cannot read room-terrain"],
])("it reports %s", async (_, answer, message) => {
  expectRefusal(await planFrom(await mockServer({ [TERRAIN]: answer }), "--timeout 2"), message);
});

test("it follows a redirect on the same server only", async () => {
  const moved = { [TERRAIN]: status(307, { Location: "/new" }), "/new": ROUTES[TERRAIN] };
  expect((await planFrom(await mockServer(moved))).stdout).toBe(MAP);

  const other = await mockServer();
  const server = await mockServer({ [TERRAIN]: status(307, { Location: other.url + TERRAIN }) });
  expectRefusal(await planFrom(server), "redirects to another server");
  expect(other.requests).toEqual([]);
});

test("flags stand in for a missing objects route", async () => {
  const server = await mockServer({ [OBJECTS]: status(404) });
  expectRefusal(await planFrom(server), "no room-objects route; add --controller");
  const flag = (name) => (tile) => `--${name} ${tile.x},${tile.y}`;
  const flags = [
    flag("controller")(ROOM.controller),
    ...ROOM.sources.map(flag("source")),
    flag("mineral")(ROOM.mineral),
  ];
  expect((await planFrom(server, flags.join(" "))).stdout).toBe(MAP);
});

describe("a server's password", () => {
  const PASSWORD = 'open "sesame"';
  const withPassword = ({ url }, password) =>
    bastion(`plan --server ${url} --room ${ROOM.name} --effort quick`, {
      env: { SCREEPS_SERVER_PASSWORD: password },
    });

  test("goes in a header", async () => {
    const server = await mockServer();
    expect((await withPassword(server, PASSWORD)).stdout).toBe(MAP);
    expect(server.requests.map(({ password }) => password)).toEqual([PASSWORD, PASSWORD]);
  });

  test.each([
    [undefined, "has one; put it in SCREEPS_SERVER_PASSWORD"],
    ["wrong", "refuses the one in SCREEPS_SERVER_PASSWORD"],
  ])("that is %s is asked for", async (password, message) => {
    const server = await mockServer({ [TERRAIN]: json({ error: "incorrect server password" }) });
    expectRefusal(await withPassword(server, password), message);
  });

  test("is not printed where the server quotes it", async () => {
    const server = await mockServer({ [TERRAIN]: json({ error: `bad ${PASSWORD}` }) });
    expectRefusal(await withPassword(server, PASSWORD), "bad [password]");
  });

  test.each([
    ["an error", TERRAIN, { error: `${"x".repeat(184)}${PASSWORD}` }],
    [
      "a value",
      OBJECTS,
      { objects: [{ room: ROOM.name, x: 1, y: 1, type: `${"?".repeat(33)}${PASSWORD}` }] },
    ],
  ])("is not printed in part where the quote of %s is cut short", async (_, route, reply) => {
    const result = await withPassword(await mockServer({ [route]: json(reply) }), PASSWORD);
    expectRefusal(result, "[pass");
    expect(result.stderr).not.toContain("open");
  });
});

test("a wrong call asks the server nothing", async () => {
  const server = await mockServer();
  expectRefusal(await planFrom(server, "", `${TOKEN}\nmore`), "SCREEPS_TOKEN holds");
  expectRefusal(await bastion(`plan --server ${server.url}`), "--server needs --room");
  expectRefusal(await planFrom({ url: server.url.replace("http://", "") }), "must start with http");
  expect(server.requests).toEqual([]);
});
