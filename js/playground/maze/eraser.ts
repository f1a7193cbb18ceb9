// Erases stretches of walls at any slope. A wall ends only on lattice points, so what is left of a sloped
// one bends by up to half a cell to reach the nearest.

import type { Line, Position } from "screeps-bastion";

/** Under the 0.71 between two diagonals. */
const REACH = 0.6;
/** The sine of the widest angle at which a drag still runs along a wall. */
const WIDEST_SINE = 0.5;

const wayOf = ({ p1, p2 }: Line) => ({ x: p2.x - p1.x, y: p2.y - p1.y });
const lengthOf = ({ x, y }: Position) => Math.hypot(x, y);
export const cross = (a: Position, b: Position) => a.x * b.y - a.y * b.x;

/** What is left of `line` without the pieces, each a cell long, whose middles are covered. */
function remainsOf(line: Line, isCovered: (point: Position) => boolean): Line[] {
  const way = wayOf(line);
  const count = Math.max(Math.abs(way.x), Math.abs(way.y));
  const at = (step: number) => ({
    x: line.p1.x + (way.x * step) / count,
    y: line.p1.y + (way.y * step) / count,
  });
  const pieces = Array.from({ length: count }, (_, step) =>
    isCovered(at(step + 0.5)) ? " " : "-",
  ).join("");
  if (!pieces.includes(" ")) return [line];
  const dotAt = (step: number) => ({ x: Math.round(at(step).x), y: Math.round(at(step).y) });
  return [...pieces.matchAll(/-+/g)].flatMap(({ index: first, 0: { length } }) => {
    const steps = Array.from({ length: length + 1 }, (_, step) => first + step);
    // Other walls may end where this one meets the lattice, so it bends only beyond those points.
    const exact = steps.filter(
      (step) => Number.isInteger(at(step).x) && Number.isInteger(at(step).y),
    );
    const corners = [...new Set([first, exact[0] ?? first, exact.at(-1) ?? first, first + length])];
    return corners.slice(1).map((step, index) => ({ p1: dotAt(corners[index]), p2: dotAt(step) }));
  });
}

/** Walls that only cross the drag stay. */
export function erasedAlong(lines: readonly Line[], drag: Line): Line[] {
  const way = wayOf(drag);
  const length = lengthOf(way);
  const isCovered = (point: Position) => {
    const offset = wayOf({ p1: drag.p1, p2: point });
    const along = (offset.x * way.x + offset.y * way.y) / length;
    return along >= 0 && along <= length && Math.abs(cross(way, offset)) / length <= REACH;
  };
  const runsAlong = (line: Line) =>
    Math.abs(cross(way, wayOf(line))) <= WIDEST_SINE * length * lengthOf(wayOf(line));
  return lines.flatMap((line) => (runsAlong(line) ? remainsOf(line, isCovered) : [line]));
}

/** In the rectangle between the drag's ends, and on its outline. */
export function erasedWithin(lines: readonly Line[], { p1, p2 }: Line): Line[] {
  const isCovered = ({ x, y }: Position) =>
    (x - p1.x) * (x - p2.x) <= 0 && (y - p1.y) * (y - p2.y) <= 0;
  return lines.flatMap((line) => remainsOf(line, isCovered));
}
