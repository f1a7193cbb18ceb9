import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import type { Command } from "commander";
import serveStatic from "serve-static";
import { attempt, reasonOf, UsageError } from "../errors";
import { examples, integerFrom } from "../flags";
import { report } from "../terminal";

const HOST = "127.0.0.1";

function serve(folder: string): http.RequestListener {
  const sendFile = serveStatic(folder, {
    // Methods other than GET and HEAD get status 405.
    fallthrough: false,
    redirect: false,
    setHeaders: (response) => response.setHeader("X-Content-Type-Options", "nosniff"),
  });
  return (request, response) => {
    sendFile(request, response, () => {
      if (response.headersSent) response.destroy();
      else response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    });
  };
}

async function play({ port }: { port: number }) {
  const folder = path.join(__dirname, "../playground");
  attempt(`read the playground in ${folder}`, () => fs.accessSync(path.join(folder, "index.html")));
  const server = http.createServer(serve(folder)).listen(port, HOST);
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
