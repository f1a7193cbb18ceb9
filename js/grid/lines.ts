// The list of a grid's lines. Which links a line breaks is up to src/grid/thin_walls.cpp.

import { mustBe } from "../errors";
import { readList } from "../input/lists";
import { isObject, MOST_GRID_ITEMS, readInteger } from "../input/values";
import type { Position, Region } from "../model/geometry";

/** A thin wall between two lattice points, which may lie off the grid. */
export interface Line {
  p1: Position;
  p2: Position;
}

const FARTHEST = 2 ** 31 - 1;

/** A lattice point with coordinates from `least` to `right` and `bottom`. */
export function readPoint(
  value: unknown,
  name: string,
  least = -FARTHEST,
  right = FARTHEST,
  bottom = FARTHEST,
): Position {
  const point = isObject(value) && isObject(value.pos) ? value.pos : value;
  if (!isObject(point)) throw mustBe(name, "a lattice point {x, y}", value);
  return {
    x: readInteger(point.x, `${name}.x`, least, right),
    y: readInteger(point.y, `${name}.y`, least, bottom),
  };
}

/** Copies of the lines. */
export function readLines(lines: unknown): Line[] {
  const readLine = (line: unknown, name: string) => {
    if (!isObject(line)) throw mustBe(name, "a line {p1, p2}", line);
    return { p1: readPoint(line.p1, `${name}.p1`), p2: readPoint(line.p2, `${name}.p2`) };
  };
  return readList(lines, "lines", "{p1, p2}", readLine, MOST_GRID_ITEMS);
}

/** A key that is equal for both directions of a line. */
function keyOf({ p1, p2 }: Line): string {
  return [`${p1.x},${p1.y}`, `${p2.x},${p2.y}`].sort().join();
}

/** Takes one equal line out of `lines` for each of `erased`. */
export function withoutLines(lines: readonly Line[], erased: readonly Line[]): Line[] {
  const counts = new Map<string, number>();
  for (const key of erased.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return lines.filter((line) => {
    const key = keyOf(line);
    const count = counts.get(key) ?? 0;
    if (count > 0) counts.set(key, count - 1);
    return count === 0;
  });
}

/** The way between two points as `count` equal steps, each from one lattice point to the next. */
function stepsBetween(from: Position, to: Position): Position & { count: number } {
  const [x, y] = [to.x - from.x, to.y - from.y];
  let [count, rest] = [Math.abs(x), Math.abs(y)];
  while (rest > 0) [count, rest] = [rest, count % rest];
  return { x: x / (count || 1), y: y / (count || 1), count };
}

/** What is left of `line` without its steps that run in or along `box`. */
function partsOutside(line: Line, box: Region): Line[] {
  const { p1, p2 } = line;
  const step = stepsBetween(p1, p2);
  let [enter, leave] = [0, step.count || 1];
  for (const [start, pace, low, high] of [
    [p1.x, step.x, box.left, box.right],
    [p1.y, step.y, box.top, box.bottom],
  ]) {
    if (pace === 0) {
      if (start < low || start > high) return [line];
      continue;
    }
    const ends = [(low - start) / pace, (high - start) / pace];
    enter = Math.max(enter, Math.min(...ends));
    leave = Math.min(leave, Math.max(...ends));
  }
  if (enter >= leave) return [line];
  const after = (steps: number) => ({ x: p1.x + steps * step.x, y: p1.y + steps * step.y });
  const parts = [];
  if (enter >= 1) parts.push({ p1, p2: after(Math.floor(enter)) });
  if (leave <= step.count - 1) parts.push({ p1: after(Math.ceil(leave)), p2 });
  return parts;
}

/** Cuts what runs in or along `box`, a rectangle of lattice points, out of the chosen lines. */
export function withoutBox(
  lines: readonly Line[],
  box: Region,
  isChosen: (line: Line) => boolean = () => true,
): Line[] {
  const left = [];
  for (const line of lines) left.push(...(isChosen(line) ? partsOutside(line, box) : [line]));
  return left;
}

/** Cuts the stretch from `p1` to `p2` out of every line that runs along it. */
export function withoutStretch(lines: readonly Line[], { p1, p2 }: Line): Line[] {
  const step = stepsBetween(p1, p2);
  // Steps in lowest terms compare exactly, where a cross product would round.
  const isInLine = (point: Position) => {
    const { x, y, count } = stepsBetween(p1, point);
    return count === 0 || (x === step.x && y === step.y) || (x === -step.x && y === -step.y);
  };
  const box = {
    left: Math.min(p1.x, p2.x),
    top: Math.min(p1.y, p2.y),
    right: Math.max(p1.x, p2.x),
    bottom: Math.max(p1.y, p2.y),
  };
  return withoutBox(lines, box, (line) => isInLine(line.p1) && isInLine(line.p2));
}
