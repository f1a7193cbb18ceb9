import fs from "node:fs";
import { reasonOf, UsageError } from "./errors";

const MEGABYTE = 2 ** 20;
const MOST_FILE_MEGABYTES = 512;

function checkSize(bytes: number, mostMegabytes: number): void {
  if (bytes > mostMegabytes * MEGABYTE) throw new Error(`it is larger than ${mostMegabytes} MB`);
}

/** Reads a stream of unknown length, and gives up as soon as it is too long. */
export async function collect(
  stream: AsyncIterable<Uint8Array>,
  mostMegabytes: number,
): Promise<Buffer> {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of stream) {
    checkSize((bytes += chunk.length), mostMegabytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The bytes of a file, or of standard input for "-". */
export async function readInput(file: string): Promise<Buffer> {
  try {
    const stats = file === "-" ? fs.fstatSync(0) : fs.statSync(file);
    if (stats.isDirectory()) throw new Error("it is a folder");
    checkSize(stats.size, MOST_FILE_MEGABYTES);
    if (file === "-") return await collect(process.stdin, MOST_FILE_MEGABYTES);
    if (stats.isFile()) return fs.readFileSync(file);
    return await collect(fs.createReadStream(file), MOST_FILE_MEGABYTES);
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
