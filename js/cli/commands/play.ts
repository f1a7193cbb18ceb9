import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Command } from "commander";
import { attempt, reasonOf, UsageError } from "../errors";
import { examples, integerFrom } from "../flags";
import { report } from "../terminal";

const HOST = "127.0.0.1";
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** Every file by its address. Requests only look here, so none can name a path on the disk. */
function readSite(folder: string, address = ""): [string, Buffer][] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
    const file = path.join(folder, entry.name);
    const inner = `${address}/${encodeURIComponent(entry.name)}`;
    if (entry.isDirectory()) return readSite(file, inner);
    return entry.isFile() ? [[inner, fs.readFileSync(file)]] : [];
  });
}

function serve(site: Map<string, Buffer>): http.RequestListener {
  return ({ method, url = "/" }, response) => {
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    const address = url.split("?")[0].replace(/\/$/, "/index.html");
    const body = site.get(address);
    if (body === undefined) {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
      return;
    }
    response.writeHead(200, {
      "Content-Type": CONTENT_TYPES[path.extname(address)] ?? "application/octet-stream",
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  };
}

async function play({ port }: { port: number }) {
  const folder = path.join(__dirname, "../playground");
  const site = new Map(attempt(`read the playground in ${folder}`, () => readSite(folder)));
  const server = http.createServer(serve(site)).listen(port, HOST);
  await once(server, "listening").catch((error: unknown) => {
    throw new UsageError(`cannot use port ${port}: ${reasonOf(error)}; choose another with --port`);
  });
  const bound = server.address() as AddressInfo;
  process.stdout.write(`http://${bound.address}:${bound.port}/\n`);
  report("open that address in a browser; Ctrl+C stops the playground");
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("serve the playground to this machine's browser")
    .option("-p, --port <port>", "the port; 0 takes any free one", integerFrom(0, 65535), 5050)
    .action(play)
    .addHelpText("after", examples("play", "play --port 8000"));
}
