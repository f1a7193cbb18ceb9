// From a file as it was saved to its text.

import { BastionError, mustBe } from "../errors";
import { isBytes } from "../input/values";

// Node and browsers both have it; the game, for which js/ is typed, does not.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** A file's text, or its bytes in UTF-8 or UTF-16. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** 512 MB, less the 24 bytes by which V8's longest string falls short of it. */
export const MOST_FILE_BYTES = 512 * 2 ** 20 - 24;

/** How much of a file is looked at to tell its encoding. */
const SAMPLE_BYTES = 256;
/** Longer text is a program's output, and mending each of its lines could exhaust memory. */
const LONGEST_PASTE = 50_000_000;
/** Such as `[12:00:00][shard3]`, or `[1:02:03 PM]` on a private server. */
const CONSOLE_PREFIX =
  /^[ \t]{0,16}\[\d\d?[:.]\d\d[:.]\d\d[^\]\n]{0,12}\](?: ?\[[a-z][\w-]*\])?/gim;

export function unreadable(message: string): BastionError {
  return new BastionError("UNSUPPORTED_FORMAT", message);
}

export function tooLarge(message: string): BastionError {
  return new BastionError("TOO_LARGE", message);
}

/** Without a byte-order mark, UTF-16 shows in the zero that is half of each ASCII character. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isZeroAt = (parity: number) =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length > sample.length / 4;
  if (isZeroAt(1)) return "utf-16le";
  return isZeroAt(0) ? "utf-16be" : "utf-8";
}

function decode(content: unknown): string {
  // `instanceof` would miss a buffer of another realm.
  const isBuffer = Object.prototype.toString.call(content) === "[object ArrayBuffer]";
  const given = isBuffer ? new Uint8Array(content as ArrayBuffer) : content;
  if (typeof given !== "string" && !isBytes(given)) {
    throw mustBe("a file's content", "a string, a Uint8Array or an ArrayBuffer", given);
  }
  if (given.length > MOST_FILE_BYTES) throw tooLarge("the file is larger than 512 MB");
  if (typeof given === "string") return given;
  if ((given[0] === 0x1f && given[1] === 0x8b) || String(given.subarray(0, 4)) === "80,75,3,4") {
    throw unreadable("the file is a gzip or zip archive; unpack it first");
  }
  return new TextDecoder(encodingOf(given)).decode(given);
}

/** Keeps the lines where they were, so that a message can name one. */
export function textOf(content: unknown): string {
  const text = decode(content).replace(/^\ufeff+/, "");
  return text.length > LONGEST_PASTE
    ? text
    : text.replace(/\r(?!\n)/g, "\n").replace(CONSOLE_PREFIX, "");
}
