import { invalid, mustBe } from "../errors";
import { type Place, type Position, type Region, showPosition, type Size } from "../model/geometry";
import {
  checkCount,
  checkLength,
  type Fields,
  isBytes,
  isList,
  isObject,
  MOST_GRID_ITEMS,
} from "./values";

export type TileTest = (position: Position) => unknown;

/** Tiles as a callback, a position, a region, a list of either, or a mask indexed `y * width + x`. */
export type TileSet = TileTest | Place | Region | readonly (Place | Region)[] | Uint8Array;

const TILE_SET = "a callback, a position {x, y}, a region, a list of those, or a Uint8Array mask";
const SIDES = ["left", "top", "right", "bottom"] as const;

const placeOf = (value: unknown) => (isObject(value) && isObject(value.pos) ? value.pos : value);

/** The position that `value` is or has, if that is a tile of the grid. */
export function positionIn(value: unknown, size: Size): Position | undefined {
  const place = placeOf(value);
  if (!isObject(place)) return undefined;
  const { x, y } = place;
  return typeof x === "number" && typeof y === "number" && isTile(x, y, size)
    ? { x, y }
    : undefined;
}

export function readPosition(value: unknown, name: string, size: Size): Position {
  const position = positionIn(value, size);
  if (position) return position;
  const place = placeOf(value);
  if (!isObject(place)) throw mustBe(name, "a position {x, y}", value);
  const { x, y } = place;
  if (typeof x !== "number" || typeof y !== "number") {
    throw mustBe(name, "a position {x, y} of two numbers", value);
  }
  const grid = `${size.width} by ${size.height} grid`;
  throw invalid(`${name} is ${showPosition({ x, y })}, which is not a tile of the ${grid}`);
}

export function isTile(x: number, y: number, { width, height }: Size): boolean {
  return (x | 0) === x && (y | 0) === y && x >= 0 && y >= 0 && x < width && y < height;
}

export function readRegion(value: unknown, name: string): Region {
  if (!isObject(value)) throw mustBe(name, "a region {left, top, right, bottom}", value);
  const [left, top, right, bottom] = SIDES.map((side) => {
    const line = value[side];
    if (typeof line === "number" && Math.floor(line) === line) return line;
    throw mustBe(`${name}.${side}`, "an integer", line);
  }) as [number, number, number, number];
  if (left > right || top > bottom) {
    throw invalid(`${name} is inside out: it needs left <= right and top <= bottom`);
  }
  return { left, top, right, bottom };
}

/** A tile set's callback for the tiles of `region`, sides included. */
export function isInRegion(region: Region): (position: Readonly<Position>) => boolean {
  const { left, top, right, bottom } = readRegion(region, "region");
  return ({ x, y }) => x >= left && x <= right && y >= top && y <= bottom;
}

/** A game object with a `pos` may have a `top` or a `left` of its own. */
function isRegion(value: Fields): boolean {
  return value.x === undefined && value.pos === undefined && SIDES.some((side) => side in value);
}

export function readArea(item: unknown, name: string, size: Size): Position | Region {
  return isObject(item) && isRegion(item) ? readRegion(item, name) : readPosition(item, name, size);
}

/** Visits each row of the part of `area` that is on the grid, as a range of tiles without its end. */
export function forEachRun(
  area: Position | Region,
  { width, height }: Size,
  visit: (start: number, end: number) => void,
): void {
  const region = "x" in area ? { left: area.x, top: area.y, right: area.x, bottom: area.y } : area;
  const left = Math.max(region.left, 0);
  const end = Math.min(region.right + 1, width);
  for (let y = Math.max(region.top, 0); y <= region.bottom && y < height && left < end; y++) {
    visit(y * width + left, y * width + end);
  }
}

function addItem(mask: Uint8Array, item: unknown, name: string, size: Size): void {
  forEachRun(readArea(item, name, size), size, (start, end) => mask.fill(1, start, end));
}

function sample(test: TileTest, { width, height }: Size): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) if (test({ x, y })) mask[tile] = 1;
  }
  return mask;
}

/** A mask in which members are not 0. It may be the caller's own, so it must not be changed. */
export function readTileSet(value: unknown, name: string, size: Size): Uint8Array {
  if (isBytes(value)) {
    checkLength(value.length, name, size);
    return value;
  }
  if (typeof value === "function") return sample(value as TileTest, size);
  if (!isObject(value) || ArrayBuffer.isView(value)) throw mustBe(name, TILE_SET, value);
  const mask = new Uint8Array(size.width * size.height);
  if (!isList(value)) {
    addItem(mask, value, name, size);
    return mask;
  }
  checkCount(value.length, name, MOST_GRID_ITEMS);
  for (let index = 0; index < value.length; index++) {
    // The name of an item is only put together off the usual path.
    const { x, y } = (value[index] ?? {}) as Fields;
    if (typeof x === "number" && typeof y === "number" && isTile(x, y, size)) {
      mask[y * size.width + x] = 1;
    } else {
      addItem(mask, value[index], `${name}[${index}]`, size);
    }
  }
  return mask;
}

/** Visits a tile set as `forEachRun` does. Items of a list that overlap are each visited. */
export function forEachRunOf(
  value: unknown,
  name: string,
  size: Size,
  visit: (start: number, end: number) => void,
): void {
  if (isList(value)) {
    checkCount(value.length, name, MOST_GRID_ITEMS);
    for (let index = 0; index < value.length; index++)
      forEachRun(readArea(value[index], `${name}[${index}]`, size), size, visit);
  } else if (isObject(value) && !ArrayBuffer.isView(value)) {
    forEachRun(readArea(value, name, size), size, visit);
  } else {
    const mask = readTileSet(value, name, size);
    for (let tile = 0; tile < mask.length; tile++) {
      const start = tile;
      while (tile < mask.length && mask[tile] !== 0) tile++;
      if (tile > start) visit(start, tile);
    }
  }
}

/** The indices of a mask's members. */
export function membersOf(mask: Uint8Array): number[] {
  const members = [];
  for (let tile = 0; tile < mask.length; tile++) if (mask[tile] !== 0) members.push(tile);
  return members;
}
