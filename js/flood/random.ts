const TWO_TO_32 = 2 ** 32;

/** Numbers from 0 up to 1, the same on every runtime: a counter through an integer hash. */
export function createRandom(seed: number): () => number {
  let counter = scramble(seed ^ scramble(Math.floor(seed / TWO_TO_32)));
  return () => scramble((counter = (counter + 0x9e3779b9) | 0)) / TWO_TO_32;
}

/** The last stage of MurmurHash3. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}
