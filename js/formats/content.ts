// Turns a file as it was saved into its text.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { BastionError, mustBe } from "../errors";
import { isBytes } from "../input/values";

/** A file's text, or its bytes: UTF-8, or UTF-16 with a byte-order mark. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** 512 MB, less the 24 bytes by which V8's longest string falls short of it. */
export const MOST_FILE_BYTES = 512 * 2 ** 20 - 24;

/** A text longer than this is a program's output, and cleaning each of its lines could exhaust memory. */
const LONGEST_PASTE = 50_000_000;
/** The game console's prefix: `[12:00:00][shard3]`, or `[1:02:03 PM]` on a private server. */
const CONSOLE_PREFIX =
  /^[ \t]{0,16}\[\d\d?[:.]\d\d[:.]\d\d[^\]\n]{0,12}\](?: ?\[[a-z][\w-]*\])?/gim;

export function unreadable(message: string): BastionError {
  return new BastionError("UNSUPPORTED_FORMAT", message);
}

export function tooLarge(message: string): BastionError {
  return new BastionError("TOO_LARGE", message);
}

/** A file's exact text. */
export function decode(content: unknown): string {
  // `instanceof` would miss a buffer of another realm.
  const isBuffer = Object.prototype.toString.call(content) === "[object ArrayBuffer]";
  const given = isBuffer ? new Uint8Array(content as ArrayBuffer) : content;
  if (typeof given !== "string" && !isBytes(given)) {
    throw mustBe("a file's content", "a string, a Uint8Array or an ArrayBuffer", given);
  }
  if (given.length > MOST_FILE_BYTES) throw tooLarge("the file is larger than 512 MB");
  return typeof given === "string" ? given : legacyHookDecode(given);
}

/** A file's text without the console's prefixes. Lines keep their numbers, so that a message can name one. */
export function textOf(content: unknown): string {
  const text = decode(content).replace(/^\ufeff+/, "");
  return text.length > LONGEST_PASTE
    ? text
    : text.replace(/\r(?!\n)/g, "\n").replace(CONSOLE_PREFIX, "");
}
