// Rooms on a board's canvas, in the looks that the package draws everywhere else.

import { COLORS, type Mark } from "../../draw/looks";
import { LABEL_SIZE, type Notes } from "../../draw/notes";
import { paintLayers, paintNotes, type Pen } from "../../draw/painter";
import { labelOf, type Layer } from "../../draw/scene";
import type { Shape } from "../../draw/shapes";
import { ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../../model/facts";
import type { Position } from "../../model/geometry";
import { element } from "./dom";

type Context = CanvasRenderingContext2D;

/** How far a patch of terrain reaches past its tiles, which rounds its corners as in the game. */
const TERRAIN_RIM = 0.08;
/** Labels are scaled down from this size, since browsers space tiny letters badly. */
const FONT_PIXELS = 20;
/** The least size of a label, and the least width of a line, in the page's pixels. */
const LEAST_LABEL_PIXELS = 12;
const LEAST_LINE_PIXELS = 1.5;
const ICON_PIXELS = 60;
/** The largest looks overlap their neighbours. */
const ICON_TILES = 1.5;

function pathOf(shape: Shape): Path2D {
  const path = new Path2D();
  if (shape.kind === "circle") path.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  else if (shape.kind === "rect") path.rect(shape.x, shape.y, shape.width, shape.height);
  else for (const [x, y] of shape.points) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** The size of one of the page's pixels, in tiles. */
export const pixelOf = (context: Context) => devicePixelRatio / context.getTransform().a;

/** Draws a text that is centered on a point, and readable at any zoom. */
export function paintLabel(
  context: Context,
  { x, y }: Position,
  text: string,
  color: string,
): void {
  const scale = Math.max(LABEL_SIZE, LEAST_LABEL_PIXELS * pixelOf(context)) / FONT_PIXELS;
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.font = `bold ${FONT_PIXELS}px sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.strokeStyle = COLORS.dark;
  context.lineWidth = FONT_PIXELS / 4;
  context.fillStyle = color;
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
  context.restore();
}

function penOn(context: Context, leastWidth = 0): Pen {
  return {
    stamp(shape) {
      const path = pathOf(shape);
      const { fill, stroke, strokeWidth = 0.1, opacity = 1 } = shape.paint;
      return ({ x, y }) => {
        context.save();
        context.translate(x, y);
        context.globalAlpha *= opacity;
        if (fill) {
          context.fillStyle = fill;
          context.fill(path);
        }
        if (stroke) {
          context.strokeStyle = stroke;
          context.lineWidth = strokeWidth;
          context.stroke(path);
        }
        context.restore();
      };
    },
    line(from, to, color, width) {
      context.strokeStyle = color;
      context.lineWidth = Math.max(width, leastWidth);
      context.beginPath();
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      context.stroke();
    },
    label: (at, text, color) => paintLabel(context, at, text, color),
  };
}

/** Paints structures, sources and the like, the lowest layer first. */
export function paintMarks(context: Context, layers: readonly Layer[], notes?: Notes): void {
  context.save();
  context.translate(0.5, 0.5);
  context.lineJoin = "round";
  paintLayers(penOn(context), layers);
  if (notes) paintNotes(penOn(context, LEAST_LINE_PIXELS * pixelOf(context)), notes);
  context.restore();
}

/** `terrain` holds the game's bits, row by row. */
export function paintTerrain(
  context: Context,
  terrain: ArrayLike<number>,
  width = ROOM_SIDE,
): void {
  const height = terrain.length / width;
  context.save();
  context.fillStyle = COLORS.plain;
  context.fillRect(0, 0, width, height);
  context.lineJoin = "round";
  context.lineWidth = 2 * TERRAIN_RIM;
  for (const [bit, color] of [
    [SWAMP_BIT, COLORS.swamp],
    [WALL_BIT, COLORS.wall],
  ] as const) {
    context.beginPath();
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const left = x;
        while (x < width && terrain[y * width + x] & bit) x++;
        if (x > left) context.rect(left, y, x - left, 1);
      }
    }
    context.fillStyle = context.strokeStyle = color;
    context.fill();
    context.stroke();
  }
  context.restore();
}

export function fillTiles(context: Context, tiles: Iterable<Position>, color: string): void {
  context.fillStyle = color;
  for (const { x, y } of tiles) context.fillRect(x, y, 1, 1);
}

/** An item of a `ul.legend`. `draw` paints tile (0, 0). */
export function legendItem(label: string, draw: (context: Context) => void): HTMLElement {
  const icon = element("canvas", { width: ICON_PIXELS, height: ICON_PIXELS, ariaHidden: "true" });
  const context = icon.getContext("2d");
  if (context) {
    context.scale(ICON_PIXELS / ICON_TILES, ICON_PIXELS / ICON_TILES);
    context.translate((ICON_TILES - 1) / 2, (ICON_TILES - 1) / 2);
    draw(context);
  }
  return element("li", {}, icon, label);
}

/** An item of a `ul.legend` for a letter on the board. */
export const letterLegendItem = (letter: string, label: string): HTMLElement =>
  element("li", {}, element("b", {}, letter), " ", label);

export function markLegendItem(mark: Mark, label = labelOf(mark)): HTMLElement {
  return legendItem(label, (context) => paintMarks(context, [{ mark, tiles: [{ x: 0, y: 0 }] }]));
}
