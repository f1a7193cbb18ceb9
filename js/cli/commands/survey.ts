import os from "node:os";
import type { Command } from "commander";
import type { RoomScan } from "../../entries/formats";
import { FAILED, UsageError } from "../errors";
import { examples, integerFrom } from "../flags";
import { addOutputFlags, Output, type OutputFlags } from "../output";
import {
  addRemoteFlags,
  addSearchFlags,
  miningOf,
  type PlanFlags,
  planOptionsOf,
} from "../plan-flags";
import { Inputs } from "../room-source";
import { Journal } from "../survey/journal";
import { neighborhoodsIn } from "../survey/neighborhoods";
import { surveyInParallel } from "../survey/pool";
import { ProgressBar } from "../survey/progress";
import {
  failedRow,
  type Format,
  FORMATS,
  LINE_FORMATS,
  rankedTable,
  type Row,
} from "../survey/rows";
import { counted, report } from "../terminal";

const MOST_JOBS = 256;

interface Flags extends PlanFlags, OutputFlags<Format> {
  jobs?: number;
  resume?: boolean;
}

/** What has no row yet. Rooms without a name are called by their place, and names may repeat. */
function workLeft({ rooms, problems }: RoomScan, done: Row[]) {
  const counts = new Map<string, number>();
  for (const { name } of done) counts.set(name, (counts.get(name) ?? 0) + 1);
  const isLeft = ({ name }: { name: string }) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count - 1);
    return count <= 0;
  };
  return {
    unreadable: problems
      .map(({ name, message }, index) => failedRow(name ?? `unreadable #${index + 1}`, message))
      .filter(isLeft),
    rooms: rooms
      .map((room, index) => ({ ...room, name: room.name ?? `#${index + 1}` }))
      .filter(isLeft),
  };
}

async function survey(files: string[], flags: Flags) {
  const output = new Output(flags, FORMATS);
  const { file, format } = output;
  if (flags.resume && file === undefined) throw new UsageError("--resume needs --out FILE");
  const options = await planOptionsOf(flags);
  const mining = miningOf(flags);
  const inputs = await Inputs.read(files);
  const scan = inputs.scan();
  const worldOf = mining && neighborhoodsIn(inputs.world(), mining.reach);
  const journal = file === undefined ? undefined : await Journal.open(file, format, flags.resume);
  const rows = [...(journal?.earlierRows ?? [])];
  if (rows.length > 0) report(`resuming after ${counted(rows.length, "room")}`);
  const { rooms, unreadable } = workLeft(scan, rows);

  const lines = format === "table" ? undefined : LINE_FORMATS[format];
  if (!journal && lines?.header) output.write(lines.header);
  const progress = new ProgressBar(rooms.length + unreadable.length);
  const record = (row: Row) => {
    rows.push(row);
    const { error } = row;
    if (error !== undefined) progress.above(() => report(error));
    if (journal) journal.append(row);
    else if (lines) progress.above(() => output.write(lines.write(row)), process.stdout);
    progress.advance();
  };
  try {
    unreadable.forEach(record);
    await surveyInParallel(
      rooms,
      worldOf,
      { ...options, remotes: mining },
      flags.jobs ?? os.availableParallelism(),
      record,
    );
  } finally {
    progress.erase();
  }

  if (!lines) output.writeStyled(rankedTable(rows, output.style));
  else if (journal) output.write(lines.header + rows.map(lines.write).join(""));
  journal?.remove();
  const failures = rows.filter(({ error }) => error !== undefined).length;
  if (failures > 0) {
    report(`${failures} of ${counted(rows.length, "room")} failed`);
    process.exitCode = FAILED;
  }
}

export function addSurvey(program: Command): void {
  const command = program
    .command("survey")
    .description("rate every claimable room of a world")
    .argument("<files...>", "files in any supported format; - is standard input")
    .option("-j, --jobs <n>", "worker threads (default: one a core)", integerFrom(1, MOST_JOBS))
    .option("--resume", "skip the rooms that an earlier survey with the same --out has done");
  addOutputFlags(command, FORMATS);
  addSearchFlags(command, "quick");
  addRemoteFlags(command, "count each room's remote mines in its rating");
  command
    .action(survey)
    .addHelpText(
      "after",
      examples(
        "survey db.json",
        "survey map.json --format jsonl --jobs 4",
        "survey map.json --out rooms.csv --resume",
      ),
    );
}
