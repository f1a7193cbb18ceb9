const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { text } = require("node:stream/consumers");
const { BIN, bastion, expectRefusal, pathOf, start, write } = require("./process");

let executable, server, address;

// A copy of the executable with a small page, since the real one has its own build and tests.
beforeEach(async () => {
  for (const file of ["cli/bastion.js", "screeps-bastion.js", "screeps-bastion-formats.js"]) {
    fs.cpSync(path.resolve(BIN, "../..", file), pathOf(file));
  }
  write("playground/index.html", "page");
  write("playground/assets/main.js", "script");
  write("private.txt", "private");
  executable = pathOf("cli/bastion.js");
  server = start("play --port 0", { executable });
  address = new URL((await once(server.child.stdout, "data"))[0]);
});
afterEach(() => {
  server.child.kill();
  return server.result;
});

/** Unlike fetch, it sends the path as it is. */
async function request(path, method = "GET") {
  const sent = http.request({ host: address.hostname, port: address.port, path, method }).end();
  const [response] = await once(sent, "response");
  return [response.statusCode, response.headers["content-type"], await text(response)];
}

test("it serves the page on loopback", async () => {
  expect(address.hostname).toBe("127.0.0.1");
  expect(await request("/?room=1")).toEqual([200, "text/html; charset=utf-8", "page"]);
  expect(await request("/assets/main.js")).toEqual([
    200,
    "text/javascript; charset=utf-8",
    "script",
  ]);
  expect((await request("/", "POST"))[0]).toBe(405);
});

test("it serves nothing else", async () => {
  const paths = ["/../private.txt", "/%2e%2e/private.txt", "/assets/..%2f..%2fprivate.txt"];
  for (const path of [...paths, "/..\\private.txt", `/${pathOf("private.txt")}`, "/%", "/assets"]) {
    expect(await request(path)).toEqual([404, "text/plain", "Not found\n"]);
  }
});

test("it goes on after a range that makes no sense", async () => {
  await (await fetch(address, { headers: { Range: "bytes=3-1" } })).text();
  expect((await request("/"))[2]).toBe("page");
});

test("it says so when the port is taken", async () => {
  const result = await bastion(`play --port ${address.port}`, { executable });
  expectRefusal(result, "address already in use; choose another with --port");
});
