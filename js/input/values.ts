import { BastionError, invalid, mustBe } from "../errors";
import { MAX_SIDE, ROOM_SIDE } from "../model/facts";
import { ROOM_SIZE, type Size } from "../model/geometry";

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** The limit of a list of things in one room, which is twice its tiles, and of any short list. */
export const MOST_ITEMS = 5000;
/** The limit of a list of tiles, regions or lines on a grid: four times the tiles of the largest. */
export const MOST_GRID_ITEMS = 4 * MAX_SIDE * MAX_SIDE;

export function checkCount(count: number, name: string, most = MOST_ITEMS): void {
  if (count > most)
    throw new BastionError("TOO_LARGE", `${name} has ${count} items, but the limit is ${most}`);
}

/** Holds for arrays of another realm too, which the game's terrain buffers may be. */
export function isTypedArray(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && "BYTES_PER_ELEMENT" in value;
}

export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1;
}

export function readInteger(value: unknown, name: string, least: number, most = Infinity): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  const bounds = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw mustBe(name, `an integer ${bounds}`, value);
}

/** Reads one of `choices`, and gives the first where `value` is left out. */
export function readChoice<Choice>(
  value: unknown,
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  if (value === undefined) return choices[0];
  if (choices.includes(value as Choice)) return value as Choice;
  throw mustBe(name, choices.map((choice) => JSON.stringify(choice)).join(" or "), value);
}

export function checkFunction(value: unknown, name: string): void {
  if (typeof value !== "function") throw mustBe(name, "a function", value);
}

const NO_OPTIONS: Fields = {};

export function readOptions(options: unknown, known: readonly string[], name = "options"): Fields {
  if (options === undefined) return NO_OPTIONS;
  if (!isObject(options) || isList(options)) throw mustBe(name, "an object", options);
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) {
      throw invalid(`${name} has the unknown key "${key}"; it takes ${known.join(", ")}`);
    }
  }
  return options;
}

export function readSide(value: unknown, name: string): number {
  const side = readInteger(value, name, 1);
  if (side <= MAX_SIDE) return side;
  throw new BastionError("TOO_LARGE", `${name} is ${side}, but must be ${MAX_SIDE} or less`);
}

export interface GridOptions {
  /** The width and height of the grid, up to 1,024. The default is 50. */
  size?: number;
  width?: number;
  height?: number;
  /** Whether diagonal steps are allowed (8, the default) or not (4). */
  neighbors?: 4 | 8;
}

export const GRID_OPTIONS = ["size", "width", "height", "neighbors"];

export function readSize({ size, width, height }: Fields, fallback = ROOM_SIZE): Size {
  if (width === undefined && height === undefined) {
    if (size === undefined) return fallback;
    const side = readSide(size, "size");
    return { width: side, height: side };
  }
  if (size !== undefined) throw invalid("give either size, or width and height, but not both");
  return {
    width: width === undefined ? fallback.width : readSide(width, "width"),
    height: height === undefined ? fallback.height : readSide(height, "height"),
  };
}

export function readNeighbors(options: Fields): 4 | 8 {
  return readChoice<4 | 8>(options.neighbors, "neighbors", [8, 4]);
}

export function checkLength(length: number, name: string, { width, height }: Size): void {
  if (length === width * height) return;
  throw invalid(
    `${name} has ${length} tiles, but a ${width} by ${height} grid has ${width * height}; ` +
      `for a grid that is not ${ROOM_SIDE} by ${ROOM_SIDE}, pass size, or width and height`,
  );
}
