import os from "node:os";
import type { Command } from "commander";
import { FAILED, UsageError } from "../errors";
import { examples, integerFrom } from "../flags";
import { addOutputFlags, checkIsNoInput, Output, type OutputFlags } from "../output";
import {
  addRemoteFlags,
  addSearchFlags,
  type PlanFlags,
  planOptionsOf,
  remoteOptionsOf,
} from "../plan-flags";
import { Inputs } from "../room-source";
import { Journal } from "../survey/journal";
import { neighborhoodsIn } from "../survey/neighborhoods";
import { type NamedRoom, surveyInParallel } from "../survey/pool";
import { ProgressBar } from "../survey/progress";
import { checkEarlierRows, checksumOf, matchEarlierRows } from "../survey/resume";
import { type Format, FORMATS, LINE_FORMATS, rankedTable, type Row } from "../survey/rows";
import { counted, report } from "../terminal";

const MOST_JOBS = 256;

interface Flags extends PlanFlags, OutputFlags<Format> {
  jobs?: number;
  resume?: boolean;
}

async function survey(files: string[], flags: Flags) {
  const output = new Output(flags, FORMATS, files);
  const { file, format } = output;
  if (flags.resume && file === undefined) throw new UsageError("--resume needs --out FILE");
  const options = await planOptionsOf(flags);
  const mining = remoteOptionsOf(flags);
  const inputs = await Inputs.read(files);
  const scan = inputs.scan();
  const worldOf = mining && neighborhoodsIn(inputs.world(), mining.reach);
  const jobs = flags.jobs ?? os.availableParallelism();
  const job = { options: { ...options, remotes: mining }, worldOf, jobs };
  const journal = file === undefined ? undefined : new Journal(file);
  if (journal) checkIsNoInput(journal.file, files);
  const earlier = (await journal?.read(format, flags.resume)) ?? [];
  const { done, rooms, unreadable } = matchEarlierRows(scan, earlier, file);
  if (file !== undefined) await checkEarlierRows(job, done, file);
  journal?.start(earlier);
  if (earlier.length > 0) report(`resuming after ${counted(earlier.length, "room")}`);
  const rows: Row[] = earlier.map((row) => ({ ...row, key: undefined }));

  const lines = format === "table" ? undefined : LINE_FORMATS[format];
  if (!journal && lines?.header) output.write(lines.header);
  const progress = new ProgressBar(rooms.length + unreadable.length);
  const record = (row: Row, room?: NamedRoom) => {
    rows.push(row);
    if (row.error !== undefined) {
      progress.clearFor(process.stderr);
      report(row.error);
    }
    if (journal) journal.append({ ...row, key: room && checksumOf(job, room) });
    else if (lines) {
      progress.clearFor(process.stdout);
      output.write(lines.write(row));
    }
    progress.advance();
  };
  try {
    for (const row of unreadable) record(row);
    await surveyInParallel(job, rooms, record);
  } finally {
    progress.stop();
  }

  if (!lines) output.writeStyled(rankedTable(rows, output.colors));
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
