import fs from "node:fs";
import { attempt, UsageError } from "../errors";
import { readInput } from "../input";
import { replaceFile } from "../output";
import { type Format, LINE_FORMATS, type LineFormat, type Row } from "./rows";

async function readRows(file: string, lines: LineFormat): Promise<Row[]> {
  const bytes = await readInput(file);
  return attempt(`resume from ${file}`, () => lines.read(String(bytes)));
}

/** The rows so far, as JSON Lines beside the file of --out, which is only ever written whole. */
export class Journal {
  private constructor(
    private readonly file: string,
    readonly earlierRows: Row[],
  ) {}

  /** Resumes from an interrupted survey's journal, or else from the rows in `out` itself. */
  static async open(out: string, format: Format, resume = false): Promise<Journal> {
    const stats = attempt(`write ${out}`, () => fs.statSync(out, { throwIfNoEntry: false }));
    if (stats && !stats.isFile()) throw new UsageError(`cannot write ${out}: it is not a file`);
    const file = `${out}.partial`;
    let rows: Row[] = [];
    if (fs.existsSync(file)) {
      if (!resume) {
        throw new UsageError(`${file} holds an unfinished survey; add --resume, or delete it`);
      }
      rows = await readRows(file, LINE_FORMATS.jsonl);
    } else if (resume && stats && format !== "table") {
      rows = await readRows(out, LINE_FORMATS[format]);
    }
    replaceFile(file, rows.map(LINE_FORMATS.jsonl.write).join(""));
    return new Journal(file, rows);
  }

  append(row: Row): void {
    attempt(`write ${this.file}`, () =>
      fs.appendFileSync(this.file, LINE_FORMATS.jsonl.write(row)),
    );
  }

  remove(): void {
    attempt(`remove ${this.file}`, () => fs.rmSync(this.file, { force: true }));
  }
}
