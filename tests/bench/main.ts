import { join } from "node:path";
import { parseArgs } from "node:util";
import { cuts } from "./suites/cuts";
import { memory } from "./suites/memory";
import { plans } from "./suites/plans";
import { play } from "./suites/play";
import { search } from "./suites/search";
import { loadAdapter } from "./support/adapter";
import { readRooms } from "./support/rooms";
import type { Effort, Suite } from "./support/suite";

const SUITES: Record<string, Suite> = { cuts, memory, search, plans, play };

const USAGE = `Usage: npm run bench -- [options]
  --suite NAME      ${Object.keys(SUITES).join(", ")}; may be repeated (default: all)
  --rooms FILE      a JSON list of {name, terrain, controller, sources} (default: the fixtures)
  --compare MODULE  also time another implementation; see tests/bench/support/adapter.ts
  --calls N         calls over which memory must not grow (default: 1000000)
  --effort EFFORT   quick, normal, thorough or work units; may be repeated (default: quick, normal)`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      suite: { type: "string", multiple: true, default: Object.keys(SUITES) },
      rooms: { type: "string", default: join(__dirname, "../fixtures/rooms.json") },
      compare: { type: "string" },
      calls: { type: "string", default: "1000000" },
      effort: { type: "string", multiple: true, default: ["quick", "normal"] },
      help: { type: "boolean" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const unknown = values.suite.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown !== undefined) throw new Error(`There is no suite "${unknown}".\n${USAGE}`);
  const calls = Number(values.calls);
  if (!Number.isInteger(calls) || calls < 1) throw new Error("--calls takes a positive integer.");

  // planRoom says what is wrong with an effort.
  const efforts = values.effort.map((text) => (/^\d+$/.test(text) ? Number(text) : text) as Effort);

  const rooms = readRooms(values.rooms);
  const peer = values.compare === undefined ? undefined : await loadAdapter(values.compare);
  console.log(`${rooms.length} rooms, Node ${process.versions.node}`);
  for (const name of values.suite) SUITES[name]({ rooms, peer, calls, efforts });
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
