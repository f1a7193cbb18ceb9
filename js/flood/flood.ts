import { mustBe } from "../errors";
import type { Grid } from "../grid";
import { readPosition, type TileSet } from "../input/tile-set";
import { checkFunction } from "../input/values";
import type { Place, Position, Size } from "../model/geometry";
import { Field } from "../search/field";
import {
  checkSelector,
  copyOrigins,
  type FloodOptions,
  type FloodArea,
  readFloodOptions,
  readFloodArea,
  type FloodRequest,
  type StepTest,
} from "./area";
import { searchNatively } from "./native";
import { createRandom } from "./random";
import { type ParentOf, tracePath, Wave } from "./wave";

export interface Parents extends Size {
  /** The cell that the flood came from: null for an origin, undefined for one not reached. */
  get(x: number, y: number): Position | null | undefined;
}

interface FloodSetup extends FloodRequest {
  initialValue: unknown;
  nextValue: (parentCell: Position, parentValue: never) => unknown;
  randomness: number;
  seed: number;
}

const UNREACHED = 0xffffffff;

const countStep = (_: Position, steps: number): number => steps + 1;

/** A lazy flood. Each setting gives a new builder, and each iteration starts afresh. */
export class Flood<Value = number> implements Iterable<[Position, Value]> {
  /** @internal */
  constructor(private readonly setup: FloodSetup) {}

  /** Allows only the steps that pass this too. A cell refused from one side may pass from another. */
  select(test: StepTest | Grid): Flood<Value> {
    checkSelector(test, "select's argument");
    return new Flood({ ...this.setup, selectors: [...this.setup.selectors, test] });
  }

  /** The value of the origins. The default is 0. */
  initialValue<Initial>(initialValue: Initial): Flood<Initial> {
    return new Flood({ ...this.setup, initialValue });
  }

  /** Gives each other cell its value. The default adds 1. */
  nextValue(nextValue: (parentCell: Position, parentValue: Value) => Value): Flood<Value> {
    checkFunction(nextValue, "nextValue's argument");
    return new Flood({ ...this.setup, nextValue });
  }

  /** The share of the waiting cells, from the front of the queue, of which any may come next. */
  randomness(randomness: number, seed = 0): Flood<Value> {
    if (typeof randomness !== "number" || !(randomness >= 0 && randomness <= 1)) {
      throw mustBe("randomness", "a number from 0 to 1", randomness);
    }
    if (!Number.isSafeInteger(seed)) throw mustBe("seed", "an integer", seed);
    return new Flood({ ...this.setup, randomness, seed });
  }

  *[Symbol.iterator](): Generator<[Position, Value], void> {
    const { initialValue, nextValue } = this.setup;
    const wave = this.start<unknown>(readFloodArea(this.setup));
    while (wave.take()) {
      const cell = wave.cell();
      const parent = wave.parentOf(cell);
      const value = parent ? nextValue(parent, wave.load as never) : initialValue;
      yield [cell, value as Value];
      wave.spread(value);
    }
  }

  /** The steps that the flood took to each cell, whatever the values are. */
  distances(): Field {
    const area = readFloodArea(this.setup);
    if (this.isPlain(area)) return searchNatively(area).distances;
    const { width, height } = area;
    const steps = new Uint32Array(width * height).fill(UNREACHED);
    const wave = this.start<number>(area);
    while (wave.take()) wave.spread((steps[wave.tile] = wave.load ?? 0) + 1);
    return new Field(width, height, steps);
  }

  parents(): Parents {
    const area = readFloodArea(this.setup);
    const parentOf = this.findParents(area);
    const size = { width: area.width, height: area.height };
    return { ...size, get: (x, y) => parentOf(readPosition({ x, y }, "the cell", size)) };
  }

  /** The flood's way from an origin to `position`, with both ends, or null. */
  pathTo(position: Place): Position[] | null {
    const area = readFloodArea(this.setup);
    const end = readPosition(position, "position", area);
    const parentOf = this.findParents(area, end);
    return parentOf(end) === undefined ? null : tracePath(end, parentOf);
  }

  private start<Load>(area: FloodArea): Wave<Load> {
    const { randomness, seed } = this.setup;
    if (randomness === 0) return new Wave(area);
    const random = createRandom(seed);
    return new Wave(area, (count) => Math.floor(random() * randomness * count));
  }

  private isPlain({ isWall, tests, origins }: FloodArea): boolean {
    const { nextValue, randomness } = this.setup;
    const hasCallback = isWall !== undefined || tests.length > 0 || nextValue !== countStep;
    return !hasCallback && randomness === 0 && origins.length > 0;
  }

  /** Finds each tile's parent, and may stop once `end` is reached. */
  private findParents(area: FloodArea, end?: Position): ParentOf {
    if (this.isPlain(area)) return searchNatively(area).parentOf;
    const wave = this.start(area);
    while ((!end || wave.parentOf(end) === undefined) && wave.take()) wave.spread();
    return wave.parentOf;
  }
}

/** Spreads from the origins, which may lie on walls. Iterating it yields `[cell, value]`. */
export function flood(origins: TileSet, options?: FloodOptions): Flood {
  const given = readFloodOptions(options);
  return new Flood({
    origins: copyOrigins(origins, given),
    originsName: "origins",
    options: given,
    selectors: [],
    initialValue: 0,
    nextValue: countStep,
    randomness: 0,
    seed: 0,
  });
}
