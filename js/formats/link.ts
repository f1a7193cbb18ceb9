// The share links of screeps-tools, and the playground's.

import { compressToEncodedURIComponent, decompressFromEncodedURIComponent } from "lz-string";
import { tooLarge, unreadable } from "./content";

/** What follows the `#` is not sent to the host, which takes 8,192 characters at most. */
const PLANNER_PAGE = "https://screepers.github.io/screeps-tools/#/building-planner";
/**
 * A room with a road and a rampart on every tile packs to two thirds of this. There must be a limit,
 * since lz-string's output can grow with the square of its input.
 */
const LONGEST_PACKED = 48_000;
const LONGEST_UNPACKED = 1_000_000;
const MOST_LINKS = 100;

export const LINK_START = /\bshare=/;

export function writeLink(json: string, page = PLANNER_PAGE): string {
  return `${page}?share=${compressToEncodedURIComponent(json)}`;
}

/** lz-string reads zeros past the end of cut data, which may pass for its end mark. These ones cannot. */
const ONE_BITS = "------";

function decompress(data: string): string | null {
  try {
    return decompressFromEncodedURIComponent(data + ONE_BITS);
  } catch {
    return null;
  }
}

/** The JSON in a link's data. Other text may follow the data, which marks its own end. */
function unpack(written: string): string {
  const data = written
    .replace(/\r?\n\s*/g, "")
    .replace(/%(?:25)?(?:2B|20)| /gi, "+")
    .replace(/%2D/gi, "-");
  const json = decompress(data.slice(0, LONGEST_PACKED));
  if (!json && data.length > LONGEST_PACKED)
    throw tooLarge("the share link is far longer than any plan's");
  if (!json) throw unreadable("the share link is damaged or cut short; copy the whole of it");
  if (json.length <= LONGEST_UNPACKED) return json;
  throw tooLarge(`the share link unpacks to ${json.length} characters, far more than any plan has`);
}

/** The JSON in each link of `text`. A link may be wrapped over lines, as mail does. */
export function* jsonOfLinks(text: string): Generator<string> {
  const [, ...links] = text.split(LINK_START, MOST_LINKS + 2);
  if (links.length > MOST_LINKS) throw tooLarge(`the file has more than ${MOST_LINKS} share links`);
  for (const link of links) yield unpack(link.slice(0, link.search(/[^\w+$%\s-]|$/)));
}
