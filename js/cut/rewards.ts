import { mustBe } from "../errors";
import { forEachRunOf } from "../input/tile-set";
import { checkCount, isList, MOST_GRID_ITEMS, readInteger, readOptions } from "../input/values";
import { MAX_SIDE, REWARD_HEADER } from "../model/facts";
import type { Size } from "../model/geometry";

/** A worth above the cost of any cut, so that a higher one changes nothing. */
const HIGHEST_WORTH = 2 ** 29;
const MOST_REWARDS = MAX_SIDE * MAX_SIDE;
const USUAL_WORDS = 256;

/** The header of each reward, then its tiles. Only a callback or a mask costs a pass over the grid. */
export function readRewards(rewards: unknown, size: Size): Int32Array {
  if (!isList(rewards)) throw mustBe("rewards", "a list of {tiles, worth}", rewards);
  checkCount(rewards.length, "rewards", MOST_REWARDS);
  let words = new Int32Array(USUAL_WORDS);
  let length = 0;
  let tileCount = 0;
  const reserve = (count: number) => {
    if (length + count <= words.length) return;
    const grown = new Int32Array(Math.max(2 * words.length, length + count));
    grown.set(words);
    words = grown;
  };
  const addRun = (start: number, end: number) => {
    checkCount((tileCount += end - start), "the list of all rewards' tiles", MOST_GRID_ITEMS);
    reserve(end - start);
    for (let tile = start; tile < end; tile++) words[length++] = tile;
  };
  const { offsets } = REWARD_HEADER;
  for (let index = 0; index < rewards.length; index++) {
    const name = `rewards[${index}]`;
    const reward = readOptions(rewards[index] ?? null, ["tiles", "worth"], name);
    const worth = readInteger(reward.worth, `${name}.worth`, 0);
    const header = length;
    reserve(REWARD_HEADER.words);
    length += REWARD_HEADER.words;
    forEachRunOf(reward.tiles, `${name}.tiles`, size, addRun);
    words[header + offsets.worth] = Math.min(worth, HIGHEST_WORTH);
    words[header + offsets.tileCount] = length - header - REWARD_HEADER.words;
  }
  return words.subarray(0, length);
}
