// The share links of screeps-tools.

import { compressToEncodedURIComponent, decompressFromEncodedURIComponent } from "lz-string";
import { tooLarge, unreadable } from "./content";

const PLANNER_PAGE = "https://screepers.github.io/screeps-tools/";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-$";
const DIGIT_BITS = 6;
/** Packed or not. A room with a road and a rampart on every tile takes a fifth of this. */
const MOST_CHARACTERS = 1_000_000;
const MOST_LINKS = 100;

export function writeLink(json: string): string {
  return `${PLANNER_PAGE}?share=${compressToEncodedURIComponent(json)}#/building-planner`;
}

/**
 * The length that lz-string would unpack to, or undefined if the data is damaged. It has no limit
 * of its own, and its output can grow with the square of its input, so this follows its codes while
 * keeping only the length of each phrase.
 */
function unpackedLength(data: string): number | undefined {
  let at = 0;
  const take = (bits: number) => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, at++) {
      const digit = DIGITS.indexOf(data.charAt(Math.floor(at / DIGIT_BITS)));
      value |= ((digit >> (DIGIT_BITS - 1 - (at % DIGIT_BITS))) & 1) << bit;
    }
    return value;
  };
  // Codes 0 and 1 bring a new character of one or two bytes, and 2 is the end.
  const END = 2;
  const phrases = [0, 0, 0];
  for (let total = 0, last = 0; at < data.length * DIGIT_BITS; total += last) {
    let code = take(32 - Math.clz32(phrases.length));
    if (code === END) return total;
    if (code < END) {
      take(8 << code);
      code = phrases.push(1) - 1;
    }
    if (last > 0) phrases.push(last + 1);
    if (code >= phrases.length) break;
    last = phrases[code];
  }
  return undefined;
}

function unpack(written: string): string {
  const data = written
    .replace(/\r?\n\s*/g, "")
    .replace(/%(?:25)?(?:2B|20)| /gi, "+")
    .replace(/%2D/gi, "-");
  const length = unpackedLength(data);
  if (!length) throw unreadable("the share link is damaged or cut short; copy the whole of it");
  if (length > MOST_CHARACTERS) {
    throw tooLarge(`the share link unpacks to ${length} characters, far more than any plan has`);
  }
  return decompressFromEncodedURIComponent(data) || "";
}

/** The JSON in each link of `text`. A link may be wrapped over lines, as mail does. */
export function* jsonOfLinks(text: string): Generator<string> {
  const [, ...links] = text.split(/\bshare=/, MOST_LINKS + 2);
  if (links.length > MOST_LINKS) throw tooLarge(`the file has more than ${MOST_LINKS} share links`);
  for (const link of links) {
    const end = link.search(/[^\w+$%\s-]|$/);
    if (end > MOST_CHARACTERS) throw tooLarge("the share link is far longer than any plan's");
    yield unpack(link.slice(0, end));
  }
}
