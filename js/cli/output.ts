import fs from "node:fs";
import path from "node:path";
import { type Command, Option } from "commander";
import { attempt } from "./errors";
import { printableLines, type Stylist, stylistFor, unstyled } from "./terminal";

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

/** Where a command's result goes. */
export class Output<Format extends string = string> {
  /** Undefined for standard output. */
  readonly file: string | undefined;
  readonly format: Format;
  readonly style: Stylist;

  constructor({ format, out }: OutputFlags<Format>, formats: readonly Format[]) {
    this.file = out === "-" ? undefined : out;
    const extension = path.extname(out ?? "").toLowerCase();
    this.format = format ?? formats.find((name) => `.${name}` === extension) ?? formats[0];
    this.style = this.file === undefined ? stylistFor(process.stdout) : unstyled;
  }

  /** For text that is styled already, and in which names have been made printable. */
  writeStyled(text: string): void {
    const whole = text.endsWith("\n") ? text : `${text}\n`;
    if (this.file === undefined) process.stdout.write(whole);
    else replaceFile(this.file, whole);
  }

  /** For data, which stays exact unless a terminal would take it for commands. */
  write(text: string): void {
    this.writeStyled(this.file === undefined && process.stdout.isTTY ? printableLines(text) : text);
  }
}

/** Leaves either the old file or the whole new one. */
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
