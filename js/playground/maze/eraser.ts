// Erases stretches of walls at any slope. A wall ends only on lattice points, so what is left of a sloped
// one bends by up to half a cell to reach the nearest.

import type { Line, Position } from "screeps-bastion";

/** How far from a drag a wall is erased. It is less than the 0.71 between two diagonal walls. */
const REACH = 0.6;
/** The sine of the widest angle at which a drag still runs along a wall. */
const WIDEST_SINE = 0.5;

const vectorOf = ({ p1, p2 }: Line) => ({ x: p2.x - p1.x, y: p2.y - p1.y });
const lengthOf = ({ x, y }: Position) => Math.hypot(x, y);
export const cross = (a: Position, b: Position) => a.x * b.y - a.y * b.x;

/** What is left of `line` without the segments, each a cell long, whose middles are covered. */
function remainsOf(line: Line, isCovered: (point: Position) => boolean): Line[] {
  const vector = vectorOf(line);
  const count = Math.max(Math.abs(vector.x), Math.abs(vector.y));
  const at = (step: number) => ({
    x: line.p1.x + (vector.x * step) / count,
    y: line.p1.y + (vector.y * step) / count,
  });
  const segments = Array.from({ length: count }, (_, step) =>
    isCovered(at(step + 0.5)) ? " " : "-",
  ).join("");
  if (!segments.includes(" ")) return [line];
  const dotAt = (step: number) => ({ x: Math.round(at(step).x), y: Math.round(at(step).y) });
  return [...segments.matchAll(/-+/g)].flatMap(({ index: first, 0: { length } }) => {
    const steps = Array.from({ length: length + 1 }, (_, step) => first + step);
    // Other walls may end where this one meets the lattice, so it bends only beyond those points.
    const exact = steps.filter(
      (step) => Number.isInteger(at(step).x) && Number.isInteger(at(step).y),
    );
    const corners = [...new Set([first, exact[0] ?? first, exact.at(-1) ?? first, first + length])];
    return corners.slice(1).map((step, index) => ({ p1: dotAt(corners[index]), p2: dotAt(step) }));
  });
}

/** Erases the walls that run along a drag. Walls that only cross it stay. */
export function erasedAlong(lines: readonly Line[], drag: Line): Line[] {
  const vector = vectorOf(drag);
  const length = lengthOf(vector);
  const isCovered = (point: Position) => {
    const offset = vectorOf({ p1: drag.p1, p2: point });
    const along = (offset.x * vector.x + offset.y * vector.y) / length;
    return along >= 0 && along <= length && Math.abs(cross(vector, offset)) / length <= REACH;
  };
  const runsAlong = (line: Line) =>
    Math.abs(cross(vector, vectorOf(line))) <= WIDEST_SINE * length * lengthOf(vectorOf(line));
  return lines.flatMap((line) => (runsAlong(line) ? remainsOf(line, isCovered) : [line]));
}

/** Erases the walls in the rectangle between the drag's ends, and on its outline. */
export function erasedWithin(lines: readonly Line[], { p1, p2 }: Line): Line[] {
  const isCovered = ({ x, y }: Position) =>
    (x - p1.x) * (x - p2.x) <= 0 && (y - p1.y) * (y - p2.y) <= 0;
  return lines.flatMap((line) => remainsOf(line, isCovered));
}
