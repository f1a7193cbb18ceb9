// Masks of links: a byte for each cell with a bit for each direction, clockwise from north.

import { mustBe } from "../errors";
import { isTile } from "../input/tile-set";
import { LINE, STEPS, TILE_LINKS } from "../model/facts";
import type { Position, Region, Size } from "../model/geometry";
import { withGridsModule } from "../runtime/grids-module";
import type { Line } from "./lines";

const NAMES = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
] as const;

/** A name, or one of the game's constants from `TOP` (1) to `TOP_LEFT` (8). */
export type LinkDirection = (typeof NAMES)[number] | number;

export const SOUTHWEST = 5;
export const NORTHWEST = 7;
/** More lines in a call save calls, and take memory: a long one touches thousands of links. */
const LINES_AT_ONCE = 32;

export function readDirection(value: unknown): number {
  const direction = NAMES.findIndex((name, index) => value === name || value === index + 1);
  if (direction >= 0) return direction;
  throw mustBe("direction", `${NAMES.join(", ")}, or an integer from 1 to 8`, value);
}

/** Whether both ends of the link are cells. */
export function hasLink(size: Size, { x, y }: Position, direction: number): boolean {
  return isTile(x, y, size) && isTile(x + STEPS[direction].x, y + STEPS[direction].y, size);
}

/** Marks a link at both of its ends, if the grid has it. */
export function markLink(mask: Uint8Array, size: Size, from: Position, direction: number): void {
  if (!hasLink(size, from, direction)) return;
  const cell = from.y * size.width + from.x;
  mask[cell] |= 1 << direction;
  mask[cell + STEPS[direction].y * size.width + STEPS[direction].x] |= 1 << (direction ^ 4);
}

export function markLines(mask: Uint8Array, { width, height }: Size, lines: readonly Line[]): void {
  for (let start = 0; start < lines.length; start += LINES_AT_ONCE) {
    const batch = lines
      .slice(start, start + LINES_AT_ONCE)
      .map(({ p1, p2 }) => ({ x1: p1.x, y1: p1.y, x2: p2.x, y2: p2.y }));
    withGridsModule((exchange) => {
      const touched = exchange.module.touchedLinks(
        width,
        height,
        exchange.sendRecords(LINE, batch),
      );
      const words = exchange.wordsOf(TILE_LINKS, touched);
      const { tile, directions } = TILE_LINKS.offsets;
      for (let first = 0; first < words.length; first += TILE_LINKS.words)
        mask[words[first + tile]] |= words[first + directions];
    });
  }
}

/** Unmarks the links whose middle is in or on `box`, a rectangle of lattice points. */
export function unmarkBox(mask: Uint8Array, { width, height }: Size, box: Region): void {
  for (let y = Math.max(box.top - 1, 0); y <= box.bottom && y < height; y++) {
    for (let x = Math.max(box.left - 1, 0); x <= box.right && x < width; x++) {
      for (let direction = 0; direction < NAMES.length; direction++) {
        const middleX = x + (1 + STEPS[direction].x) / 2;
        const middleY = y + (1 + STEPS[direction].y) / 2;
        if (middleX < box.left || middleX > box.right) continue;
        if (middleY >= box.top && middleY <= box.bottom) mask[y * width + x] &= ~(1 << direction);
      }
    }
  }
}
