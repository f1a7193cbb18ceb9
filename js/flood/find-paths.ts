import type { Grid } from "../grid";
import { readPosition, type TileSet } from "../input/tile-set";
import type { Place, Position } from "../model/geometry";
import {
  checkSelector,
  type FloodOptions,
  readFloodOptions,
  readFloodArea,
  type StepTest,
} from "./area";
import { tracePath, Wave } from "./wave";

function* pathsToDeadEnds(wave: Wave<never>): Generator<Position[], void> {
  while (wave.take()) if (!wave.spread()) yield tracePath(wave.cell(), wave.parentOf);
}

function* pathsTo(wave: Wave<never>, to: Position): Generator<Position[], void> {
  if (wave.parentOf(to) === null) {
    yield [to];
    return;
  }
  while (wave.take()) {
    wave.spread();
    if (wave.withdraw(to)) yield [...tracePath(wave.cell(), wave.parentOf), { ...to }];
  }
}

/**
 * Lazily, and shortest first, a path for each neighbor through which a flood arrives at `to`. No
 * path leads through `to`. With `to` null, a path to each cell from which the flood gets no further.
 */
export function findPaths(
  from: TileSet,
  to: Place | null,
  isValidNeighbor?: StepTest | Grid,
  options?: FloodOptions,
): IterableIterator<Position[]> {
  if (isValidNeighbor !== undefined) checkSelector(isValidNeighbor, "isValidNeighbor");
  const area = readFloodArea({
    origins: from,
    originsName: "from",
    options: readFloodOptions(options),
    selectors: [isValidNeighbor],
  });
  const wave = new Wave<never>(area);
  return to === null ? pathsToDeadEnds(wave) : pathsTo(wave, readPosition(to, "to", area));
}
