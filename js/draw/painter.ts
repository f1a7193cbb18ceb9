// Draws layers stroke by stroke, for surfaces that have no reusable symbols: RoomVisual, a canvas.

import type { Position } from "../model/geometry";
import { COLORS, makeLooks, ROAD_WIDTH } from "./looks";
import type { Notes } from "./notes";
import { type Layer, roadLinks } from "./scene";
import type { Shape } from "./shapes";

/** A surface. Lengths are in tiles, and a whole number is the middle of a tile. */
export interface Pen {
  /** Returns what draws the shape on a tile, so that its style is made once for all tiles. */
  stamp(shape: Shape): (tile: Position) => void;
  line(from: Position, to: Position, color: string, width: number): void;
  /** Draws a text that is centered on the tile, and `LABEL_SIZE` high. */
  label(at: Position, text: string, color: string): void;
}

export function paintNotes(pen: Pen, { lines, labels }: Notes): void {
  for (const { from, to, color, width } of lines) pen.line(from, to, color, width);
  for (const { at, text, color } of labels) pen.label(at, text, color);
}

export function paintLayers(pen: Pen, layers: readonly Layer[]): void {
  const looks = makeLooks();
  for (const { mark, tiles } of layers) {
    if (mark === "road") {
      for (const [from, to] of roadLinks(tiles)) pen.line(from, to, COLORS.road, ROAD_WIDTH);
    }
    const stamps = looks[mark].map((shape) => pen.stamp(shape));
    for (const tile of tiles) for (const stamp of stamps) stamp(tile);
  }
}
