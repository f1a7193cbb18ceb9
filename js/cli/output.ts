import fs from "node:fs";
import path from "node:path";
import { type Command, Option } from "commander";
import { attempt, UsageError } from "./errors";
import { type Colors, colorsFor, printableLines, report } from "./terminal";

export interface OutputFlags<Format> {
  format?: Format;
  out?: string;
}

/** The first format is the default. */
export function addOutputFlags(command: Command, formats: readonly string[]): void {
  const help = `by default the extension of --out, or else ${formats[0]}`;
  command
    .addOption(new Option("-f, --format <format>", help).choices(formats))
    .option("-o, --out <file>", "write the result to a file, in one step");
}

/** The formats that a file may hold, by its extension. Any other extension allows every format. */
const FORMATS_BY_EXTENSION = new Map<string, readonly string[]>([
  ["json", ["json", "tools"]],
  ["jsonl", ["jsonl"]],
  ["ndjson", ["jsonl"]],
  ["csv", ["csv"]],
  ["svg", ["svg"]],
  ..."png jpg jpeg gif webp bmp pdf html htm xml js mjs cjs ts yaml yml toml tsv xls xlsx zip gz"
    .split(" ")
    .map((extension): [string, string[]] => [extension, []]),
]);

function formatFor<Format extends string>(
  { format, out = "" }: OutputFlags<Format>,
  formats: readonly Format[],
): Format {
  const extension = path.extname(out).slice(1).toLowerCase();
  const allowed = FORMATS_BY_EXTENSION.get(extension);
  if (format !== undefined) {
    if (allowed?.includes(format) === false)
      report(`${out} gets the format ${format}, though its extension says otherwise`);
    return format;
  }
  const fitting = formats.find((name) => (allowed ?? [extension]).includes(name));
  if (fitting || !allowed) return fitting ?? formats[0];
  throw new UsageError(
    `cannot write ${out}: .${extension} is none of the formats ${formats.join(", ")}; ` +
      "change the extension, or name one with --format",
  );
}

/** A regular file's identity, whatever path or link leads to it. Anything else gives undefined. */
function identityOf(file: string): string | undefined {
  try {
    const stats =
      file === "-" ? fs.fstatSync(0, { bigint: true }) : fs.statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Refuses to go on if `file` is one of `inputs`, in which "-" is standard input. */
export function checkIsNoInput(file: string, inputs: readonly string[]): void {
  const identity = identityOf(file);
  if (identity === undefined || !inputs.map(identityOf).includes(identity)) return;
  throw new UsageError(
    `cannot write ${file}: it is an input, which would be lost; choose another --out`,
  );
}

/** Where a command's result goes. */
export class Output<Format extends string = string> {
  /** The file of --out, or undefined for standard output. */
  readonly file: string | undefined;
  readonly format: Format;
  readonly colors: Colors;

  /** `files` are the command's inputs, beside the stamps that the flags name. */
  constructor(
    flags: OutputFlags<Format> & { stamps?: string[] },
    formats: readonly Format[],
    files: readonly string[],
  ) {
    this.file = flags.out === "-" ? undefined : flags.out;
    if (this.file !== undefined) checkIsNoInput(this.file, [...files, ...(flags.stamps ?? [])]);
    this.format = formatFor(flags, formats);
    this.colors = colorsFor(this.file === undefined ? process.stdout : undefined);
  }

  /** Writes text for people, which may have colours. The caller has made its names printable. */
  writeStyled(text: string): void {
    const whole = text.endsWith("\n") ? text : `${text}\n`;
    if (this.file === undefined) process.stdout.write(whole);
    else replaceFile(this.file, whole);
  }

  /** Writes data exactly, except that a terminal gets no control characters. */
  write(text: string): void {
    this.writeStyled(this.file === undefined && process.stdout.isTTY ? printableLines(text) : text);
  }
}

/** Writes atomically: a failure leaves the old file as it was. */
export function replaceFile(file: string, text: string): void {
  attempt(`write ${file}`, () => {
    const old = fs.statSync(file, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile()) return fs.writeFileSync(file, text);
    const target = old ? fs.realpathSync(file) : file;
    const temporary = `${target}.${process.pid}.tmp`;
    try {
      fs.writeFileSync(temporary, text, { mode: old?.mode, flush: true });
      fs.renameSync(temporary, target);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}
