/** Rounds alternate among the rivals, so that a slow moment of the machine hits them all. */
const ROUNDS = 3;
/** Within a round a rival repeats for this long, which lets a short call warm the caches. */
const ROUND_MS = 1;

/** The fastest call of each rival, in microseconds. Noise only ever adds time. */
export function race(rivals: (() => unknown)[]): number[] {
  const fastest = rivals.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, call] of rivals.entries()) {
      for (let spent = 0; spent < ROUND_MS;) {
        const start = performance.now();
        call();
        const took = performance.now() - start;
        fastest[index] = Math.min(fastest[index], took * 1000);
        spent += took;
      }
    }
  }
  return fastest;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const rounded = (value: number, digits = 1): number => Number(value.toFixed(digits));

/** The CPU time that this process has used so far, which other processes do not inflate. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
