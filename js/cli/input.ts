import fs from "node:fs";
import { type AnyStream, getStreamAsBuffer, MaxBufferError } from "get-stream";
import { reasonOf, UsageError } from "./errors";

const MEGABYTE = 2 ** 20;
const MOST_FILE_MEGABYTES = 512;

const tooLarge = (mostMegabytes: number) => new Error(`it is larger than ${mostMegabytes} MB`);

/** Reads a stream of unknown length, and gives up as soon as it is too long. */
export function readStream(stream: AnyStream, mostMegabytes: number): Promise<Buffer> {
  return getStreamAsBuffer(stream, { maxBuffer: mostMegabytes * MEGABYTE }).catch((error) => {
    throw error instanceof MaxBufferError ? tooLarge(mostMegabytes) : error;
  });
}

/** The bytes of a file, or of standard input for "-". */
export async function readInput(file: string): Promise<Buffer> {
  try {
    const stats = file === "-" ? fs.fstatSync(0) : fs.statSync(file);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (stats.size > MOST_FILE_MEGABYTES * MEGABYTE) throw tooLarge(MOST_FILE_MEGABYTES);
    if (file !== "-" && stats.isFile()) return fs.readFileSync(file);
    const stream = file === "-" ? process.stdin : fs.createReadStream(file);
    return await readStream(stream, MOST_FILE_MEGABYTES);
  } catch (error) {
    throw new UsageError(`cannot read ${labelOf(file)}: ${reasonOf(error)}`);
  }
}

export function labelOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

export async function readInputs(files: string[]): Promise<Buffer[]> {
  if (files.indexOf("-") !== files.lastIndexOf("-")) {
    throw new UsageError("standard input can be read only once");
  }
  const contents = [];
  for (const file of files) contents.push(await readInput(file));
  return contents;
}
