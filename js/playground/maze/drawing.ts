import { flood, Grid, type Line, type Position, type Region } from "screeps-bastion";
import { isSameTile } from "../document/design";
import { erasedAlong, erasedWithin } from "./eraser";

export const MAZE_SIZE = { width: 24, height: 24 };

/** All that the user drew, and so all that undo brings back. It is never changed in place. */
export interface Drawing {
  lines: readonly Line[];
  /** Where each icon starts. Its index gives its look, so a removed icon leaves a gap. */
  icons: readonly (Position | null)[];
  target: Position;
  robot: Position;
}

export type LineTool = "line" | "rectangle" | "eraseLine" | "eraseRectangle";

export function gridOf({ lines }: Drawing): Grid {
  return new Grid(MAZE_SIZE.width, MAZE_SIZE.height).breakLines(lines);
}

/** The lines through lattice points given as x, y, x, y and so on. */
function polyline(...numbers: number[]): Line[] {
  const point = (index: number) => ({ x: numbers[2 * index], y: numbers[2 * index + 1] });
  return Array.from({ length: numbers.length / 2 - 1 }, (_, index) => ({
    p1: point(index),
    p2: point(index + 1),
  }));
}

/** The cells between two lattice points, or null where the points share a row or a column. */
export function regionOf({ p1, p2 }: Line): Region | null {
  if (p1.x === p2.x || p1.y === p2.y) return null;
  return {
    left: Math.min(p1.x, p2.x),
    top: Math.min(p1.y, p2.y),
    right: Math.max(p1.x, p2.x) - 1,
    bottom: Math.max(p1.y, p2.y) - 1,
  };
}

function outline({ p1, p2 }: Line): Line[] {
  return polyline(p1.x, p1.y, p2.x, p1.y, p2.x, p2.y, p1.x, p2.y, p1.x, p1.y);
}

/** The drawing after a drag between two lattice points. A flat rectangle acts as a line. */
export function withDrag(drawing: Drawing, tool: LineTool, drag: Line): Drawing {
  if (isSameTile(drag.p1, drag.p2)) return drawing;
  const { lines } = drawing;
  const isFlat = regionOf(drag) === null;
  if (tool === "line" || tool === "rectangle")
    return {
      ...drawing,
      lines: [...lines, ...(tool === "line" || isFlat ? [drag] : outline(drag))],
    };
  return {
    ...drawing,
    lines: (tool === "eraseLine" || isFlat ? erasedAlong : erasedWithin)(lines, drag),
  };
}

/** Removes the icon that starts on the cell, or else adds one. With no icon left to add, nothing changes. */
export function withIconToggled(drawing: Drawing, cell: Position): Drawing {
  const icons = [...drawing.icons];
  const standing = icons.findIndex((icon) => icon && isSameTile(icon, cell));
  const index = standing >= 0 ? standing : icons.indexOf(null);
  if (index < 0) return drawing;
  icons[index] = standing >= 0 ? null : cell;
  return { ...drawing, icons };
}

/** The walls that a random flood did not cross, so that one way joins any two cells. */
export function randomLines(seed: number): Line[] {
  const { width, height } = MAZE_SIZE;
  const parents = flood({ x: width / 2, y: height / 2 }, { ...MAZE_SIZE, neighbors: 4 })
    .randomness(1, seed)
    .parents();
  const leadsTo = (from: Position, to: Position) => isSameTile(parents.get(to.x, to.y) ?? to, from);
  const isOpen = (a: Position, b: Position) => leadsTo(a, b) || leadsTo(b, a);
  const lines: Line[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (x > 0 && !isOpen({ x, y }, { x: x - 1, y })) lines.push(...polyline(x, y, x, y + 1));
      if (y > 0 && !isOpen({ x, y }, { x, y: y - 1 })) lines.push(...polyline(x, y, x + 1, y));
    }
  }
  return lines;
}

export const EXAMPLE: Drawing = {
  lines: [
    polyline(4, 0, 4, 6, 2, 6),
    polyline(0, 9, 7, 9, 7, 3, 11, 3),
    polyline(3, 24, 3, 13, 7, 13),
    polyline(6, 17, 10, 17, 10, 7),
    polyline(10, 13, 13, 16, 13, 21, 6, 21),
    polyline(14, 0, 14, 6, 12, 8),
    polyline(16, 9, 16, 6, 22, 6, 22, 17, 16, 17, 16, 11),
    polyline(20, 9, 18, 9, 18, 14, 20, 14),
    polyline(16, 17, 16, 22),
    polyline(19, 24, 19, 20, 22, 20),
    polyline(17, 3, 24, 3),
  ].flat(),
  icons: [{ x: 1, y: 1 }, { x: 1, y: 22 }, { x: 22, y: 22 }, null, null, null],
  target: { x: 19, y: 11 },
  robot: { x: 22, y: 1 },
};
