// Keys and types as people spell them. Another letter case or the plural is read, and a typo
// is refused by name: passing over it would give a room that is not the player's.

import editDistance from "damerau-levenshtein";
import { describe, invalid } from "../errors";
import { type Fields, isList, isObject } from "../input/values";

/** From this length on, a word may have two typos. Shorter ones would match other words. */
const LONG_WORD = 9;
/** How deep a tile can lie under a key, as in `structures.spawn.pos[0]`. */
const DEEPEST_TILE = 3;
const ITEMS_SAMPLED = 20;
export const TERRAIN_START = /^\s*[0-3]{50}/;

const KEYS =
  `x y pos type structureType mineralType level rcl user owner username attributes name room
  roomName rooms terrain serial objects controller sources mineral keeperLairs buildings structures
  roomFeatures plan spots hub miners mineralMiner upgraders fillers inputLabs figures collections ticks
  format version error`.split(/\s+/);

/** A word without its case and its separators. */
export const normalForm = (word: string): string => word.toLowerCase().replace(/[\s_-]+/g, "");

const singular = (word: string) => normalForm(word).replace(/s$/, "");
/** The 63 planner calls its buildings `structMap`. */
const KEY_BY_NORMAL_FORM = new Map(KEYS.map((key) => [normalForm(key), key])).set(
  "structmap",
  "buildings",
);
const KNOWN_KEYS = new Set(KEYS);

/** `record` with each of our keys as we spell it. Where it has both spellings, ours counts. */
export function withKnownKeys(record: Fields): Fields {
  let respelled: Fields | undefined;
  for (const given of Object.keys(record)) {
    const key = KNOWN_KEYS.has(given) ? undefined : KEY_BY_NORMAL_FORM.get(normalForm(given));
    if (key && record[key] == null) (respelled ??= { ...record })[key] = record[given];
  }
  return respelled ?? record;
}

/** The one of `words` that `given` is, in the singular or the plural. */
export function wordAmong<Word extends string>(given: string, words: readonly Word[]) {
  const stem = singular(given);
  return words.find((word) => singular(word) === stem);
}

/** The one of `words` that `given` misses by a typo. */
export function nearMissOf(given: string, words: readonly string[]): string | undefined {
  const stem = singular(given);
  return words.find((word) => {
    const typos = word.length >= LONG_WORD ? 2 : 1;
    const target = singular(word);
    return (
      target.length > 1 &&
      Math.abs(stem.length - target.length) <= typos + 1 &&
      Math.min(
        editDistance(stem, target).steps,
        editDistance(normalForm(given), normalForm(word)).steps,
      ) <= typos
    );
  });
}

/** Whether `value` holds positions or a terrain, unlike a note or a count under a similar key. */
export function holdsTiles(value: unknown, depth = DEEPEST_TILE): boolean {
  if (typeof value === "string") return /^\d+[-,]\d+$/.test(value) || TERRAIN_START.test(value);
  if (!isObject(value)) return false;
  if (
    isList(value) ? typeof value[0] === "number" && value.length > 1 : "x" in withKnownKeys(value)
  )
    return true;
  const items = (isList(value) ? value : Object.values(value)).slice(0, ITEMS_SAMPLED);
  return depth > 0 && items.some((item) => holdsTiles(item, depth - 1));
}

/** What `record` has under each of `words`, in every spelling. `name` is what messages call it. */
export function valuesUnder<Word extends string>(
  record: Fields,
  words: readonly Word[],
  name: string,
): Record<Word, unknown[]> {
  const values = {} as Record<Word, unknown[]>;
  for (const word of words) values[word] = record[word] == null ? [] : [record[word]];
  for (const [key, value] of Object.entries(record)) {
    if (words.includes(key as Word) || !holdsTiles(value)) continue;
    const word = wordAmong(key, words);
    if (word && !values[word].includes(value)) values[word].push(value);
    const meant = !word && !KNOWN_KEYS.has(key) && nearMissOf(key, words);
    if (meant) throw invalid(`${name} has the key ${describe(key)}; did you mean "${meant}"?`);
  }
  return values;
}
