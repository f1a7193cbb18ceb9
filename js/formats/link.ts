// The share links of screeps-tools, and the playground's.

import { compressToEncodedURIComponent, decompressFromEncodedURIComponent } from "lz-string";
import { tooLarge, unreadable } from "./content";

/** What follows the `#` is not sent to the host, which takes 8,192 characters at most. */
const PLANNER_PAGE = "https://screepers.github.io/screeps-tools/#/building-planner";
/** A room with a road and a rampart on every tile packs to two thirds of this. */
const LONGEST_PACKED = 48_000;
const LONGEST_UNPACKED = 1_000_000;
const MOST_LINKS = 100;

export const LINK_START = /\bshare=/;

export function writeLink(json: string, page = PLANNER_PAGE): string {
  return `${page}?share=${compressToEncodedURIComponent(json)}`;
}

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
/** lz-string's first codes: a new character of 8 bits, one of 16, and the end. */
const [NARROW, WIDE, END] = [0, 1, 2];

/**
 * The length that `data` unpacks to, or undefined if it is damaged or cut short. lz-string has no limit,
 * and its output can grow with the square of its input, so this follows its codes without any text.
 */
function unpackedLengthOf(data: string): number | undefined {
  let position = 0;
  const read = (bits: number) => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, position++)
      value |= ((DIGITS.indexOf(data.charAt(position / 6)) >> (5 - (position % 6))) & 1) << bit;
    return value;
  };
  const lengths = [0, 0, 0];
  for (let total = 0, last = 0; ;) {
    let code = read(32 - Math.clz32(lengths.length));
    if (code === NARROW || code === WIDE) {
      read(code === WIDE ? 16 : 8);
      code = lengths.push(1) - 1;
    }
    if (position > 6 * data.length || code > lengths.length) return undefined;
    if (code === END) return total;
    if (last > 0) lengths.push(last + 1);
    if (code === lengths.length) return undefined;
    total += last = lengths[code];
  }
}

/** The JSON in a link's data. Other text may follow the data, which marks its own end. */
function unpack(written: string): string {
  const data = written
    .replace(/\r?\n\s*/g, "")
    .replace(/%(?:25)?(?:2B|20)| /gi, "+")
    .replace(/%2D/gi, "-");
  const packed = /^[A-Za-z\d+-]*/.exec(data.slice(0, LONGEST_PACKED))?.[0] ?? "";
  const length = unpackedLengthOf(packed);
  if (!length && data.length > LONGEST_PACKED)
    throw tooLarge("the share link is far longer than any plan's");
  if (!length) throw unreadable("the share link is damaged or cut short; copy the whole of it");
  if (length <= LONGEST_UNPACKED) return decompressFromEncodedURIComponent(packed);
  throw tooLarge(`the share link unpacks to ${length} characters, far more than any plan has`);
}

/**
 * The JSON in each link of `text`. A link may be wrapped over lines, as mail does. screeps-tools shares
 * a link again by putting new data before its `#`, so of one address only the first data counts.
 */
export function* jsonOfLinks(text: string): Generator<string> {
  const [, ...pieces] = text.split(LINK_START, MOST_LINKS + 2);
  if (pieces.length > MOST_LINKS)
    throw tooLarge(`the file has more than ${MOST_LINKS} share links`);
  let isOutdated = false;
  for (const piece of pieces) {
    const end = piece.search(/[^\w+$%\s-]|$/);
    if (!isOutdated) yield unpack(piece.slice(0, end));
    isOutdated = /^[#&][^:]*$/.test(piece.slice(end));
  }
}
