import fs from "node:fs";
import { decode } from "../../formats/content";
import { attempt, UsageError } from "../errors";
import { readInput } from "../input";
import { replaceFile } from "../output";
import type { JournalRow } from "./resume";
import { type Format, LINE_FORMATS, type LineFormat, type Row } from "./rows";

async function readRows(file: string, lines: LineFormat): Promise<Row[]> {
  const bytes = await readInput(file);
  return attempt(`resume from ${file}`, () => lines.read(decode(bytes)));
}

/** The rows so far, as JSON Lines beside the file of --out, which is only ever written whole. */
export class Journal {
  readonly file: string;

  constructor(private readonly out: string) {
    this.file = `${out}.partial`;
  }

  /** The rows to resume from: those of an interrupted survey, or else those in `out` itself. */
  async read(format: Format, resume = false): Promise<JournalRow[]> {
    const { out, file } = this;
    const stats = attempt(`write ${out}`, () => fs.statSync(out, { throwIfNoEntry: false }));
    if (stats && !stats.isFile()) throw new UsageError(`cannot write ${out}: it is not a file`);
    if (fs.existsSync(file)) {
      if (resume) return readRows(file, LINE_FORMATS.jsonl);
      throw new UsageError(`${file} holds an unfinished survey; add --resume, or delete it`);
    }
    return resume && stats && format !== "table" ? readRows(out, LINE_FORMATS[format]) : [];
  }

  start(rows: JournalRow[]): void {
    replaceFile(this.file, rows.map(LINE_FORMATS.jsonl.write).join(""));
  }

  append(row: JournalRow): void {
    attempt(`write ${this.file}`, () =>
      fs.appendFileSync(this.file, LINE_FORMATS.jsonl.write(row)),
    );
  }

  remove(): void {
    attempt(`remove ${this.file}`, () => fs.rmSync(this.file, { force: true }));
  }
}
