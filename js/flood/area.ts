// Reads where a flood starts and where it may go, without touching tiles that it does not reach.

import { readList } from "../input/lists";
import { mustBe } from "../errors";
import { type Board, readBoard, type Walls } from "../input/board";
import { forEachRun, membersOf, readArea, readTileSet, type TileTest } from "../input/tile-set";
import {
  MOST_GRID_ITEMS,
  type Fields,
  GRID_OPTIONS,
  type GridOptions,
  isBytes,
  isList,
  isObject,
  readNeighbors,
  readOptions,
  readSize,
} from "../input/values";
import { MAX_SIDE } from "../model/facts";
import type { Position, Region, Size } from "../model/geometry";

export interface FloodOptions extends GridOptions {
  /** Tiles that the flood does not enter. A callback is asked only about those that it touches. */
  isWall?: Walls;
}

/** Whether the flood may step from `parent` to `cell`. */
export type StepTest = (cell: Position, parent: Position) => unknown;

/** A flood as it was asked for. A step must pass all of `selectors`, which are tests or grids. */
export interface FloodRequest {
  origins: unknown;
  originsName: string;
  options: Fields;
  selectors: readonly unknown[];
}

export interface FloodArea extends Size {
  neighbors: 4 | 8;
  origins: number[];
  boards: Board[];
  isWall: TileTest | undefined;
  tests: StepTest[];
}

function isGrid(value: unknown): value is Size {
  return isObject(value) && "bastionGridState" in value;
}

export function checkSelector(value: unknown, name: string): void {
  if (typeof value === "function" || isGrid(value)) return;
  throw mustBe(name, "a function (cell, parent) or a Grid", value);
}

export function readFloodOptions(options: unknown): Fields {
  const given = { ...readOptions(options, [...GRID_OPTIONS, "isWall"]) };
  readSize(given);
  readNeighbors(given);
  return given;
}

function readAreas(origins: unknown, name: string, size: Size): (Position | Region)[] {
  if (!isList(origins)) return [readArea(origins, name, size)];
  const read = (item: unknown, itemName: string) => readArea(item, itemName, size);
  return readList(origins, name, "origins", read, MOST_GRID_ITEMS);
}

/** A copy that later changes leave alone. Unless `options` give a size, a Grid may yet bring one. */
export function copyOrigins(origins: unknown, options: Fields): unknown {
  if (typeof origins === "function") return origins;
  if (isBytes(origins)) return new Uint8Array(origins);
  const read = (fallback?: Size) => readAreas(origins, "origins", readSize(options, fallback));
  try {
    return read({ width: MAX_SIDE, height: MAX_SIDE });
  } catch {
    // Fails too, but names the size that the caller is likely to have in mind.
    return read();
  }
}

/** Only a callback or a mask has to be read for the whole grid. */
function readOrigins({ origins, originsName }: FloodRequest, size: Size): number[] {
  if (!isObject(origins) || ArrayBuffer.isView(origins)) {
    return membersOf(readTileSet(origins, originsName, size));
  }
  const tiles: number[] = [];
  for (const area of readAreas(origins, originsName, size)) {
    forEachRun(area, size, (start, end) => {
      for (let tile = start; tile < end; tile++) tiles.push(tile);
    });
  }
  return tiles;
}

export function readFloodArea(request: FloodRequest): FloodArea {
  const { options, selectors } = request;
  const { isWall } = options;
  const walls = [isWall, ...selectors].filter(
    (each) => each !== undefined && typeof each !== "function",
  );
  const { width, height } = readSize(options, walls.find(isGrid));
  const shape = { width, height, neighbors: readNeighbors(options) };
  return {
    ...shape,
    origins: readOrigins(request, shape),
    boards: walls.map((each) => readBoard(each, shape)),
    isWall: typeof isWall === "function" ? (isWall as TileTest) : undefined,
    tests: selectors.filter((each) => typeof each === "function") as StepTest[],
  };
}
