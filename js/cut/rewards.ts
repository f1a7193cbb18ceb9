import { BastionError, mustBe } from "../errors";
import { forEachRunOf } from "../input/tile-set";
import { isList, readInteger, readOptions } from "../input/values";
import { MAX_SIDE, REWARD_HEADER } from "../model/facts";
import type { Size } from "../model/geometry";

/** A worth above the cost of any cut, so that a higher one changes nothing. */
const HIGHEST_WORTH = 2 ** 29;
/** The most tiles in all rewards together: four times the largest grid. Each takes 20 bytes in the module. */
const MOST_TILES = 4 * MAX_SIDE * MAX_SIDE;
const MOST_REWARDS = MAX_SIDE * MAX_SIDE;
const USUAL_WORDS = 256;

function checkCount(count: number, most: number, what: string): void {
  if (count > most) throw new BastionError("TOO_LARGE", `there are more than ${most} ${what}`);
}

/** The header of each reward, then its tiles. Only a callback or a mask costs a pass over the grid. */
export function readRewards(rewards: unknown, size: Size): Int32Array {
  if (!isList(rewards)) throw mustBe("rewards", "a list of {tiles, worth}", rewards);
  checkCount(rewards.length, MOST_REWARDS, "rewards");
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
    checkCount((tileCount += end - start), MOST_TILES, "tiles in all rewards together");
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
