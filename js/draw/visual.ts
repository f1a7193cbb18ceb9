// The game's RoomVisual, as a surface to draw on.

import { mustBe } from "../errors";
import { checkFunction, isObject } from "../input/values";
import { COLORS } from "./looks";
import { LABEL_SIZE } from "./notes";
import type { Pen } from "./painter";
import { type Paint, type Shape, short } from "./shapes";

/** What this package uses of the game's `RoomVisual`. */
export interface VisualLike {
  circle(x: number, y: number, style: Paint & { radius: number }): unknown;
  rect(x: number, y: number, width: number, height: number, style: Paint): unknown;
  poly(points: [number, number][], style: Paint): unknown;
  line(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    style: { color: string; width: number; opacity: number },
  ): unknown;
  text(text: string, x: number, y: number, style: { font: number }): unknown;
}

export function checkVisual(visual: unknown, methods: readonly (keyof VisualLike)[]): void {
  if (!isObject(visual) || !methods.some((method) => method in visual)) {
    throw mustBe("visual", "a RoomVisual, such as room.visual", visual);
  }
  for (const method of methods) checkFunction(visual[method], `visual.${method}`);
}

export function readOpacity(value: unknown, fallback: number): number {
  if (value === undefined) return fallback;
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  throw mustBe("opacity", "a number from 0 to 1", value);
}

const NO_COLOR = "transparent";

function stampOn(visual: VisualLike, shape: Shape, opacity: number): ReturnType<Pen["stamp"]> {
  // Left to itself, the game fills circles and rectangles, and outlines polygons, in white.
  const { paint } = shape;
  const style = { fill: NO_COLOR, ...paint, opacity: short(opacity * (paint.opacity ?? 1)) };
  if (shape.kind === "circle") {
    const round = { ...style, radius: shape.radius };
    return ({ x, y }) => visual.circle(short(x + shape.x), short(y + shape.y), round);
  }
  if (shape.kind === "rect") {
    const { width, height } = shape;
    return ({ x, y }) => visual.rect(short(x + shape.x), short(y + shape.y), width, height, style);
  }
  const outlined = { stroke: NO_COLOR, ...style };
  // The game does not close an outline.
  const corners = [...shape.points, shape.points[0]];
  return ({ x, y }) =>
    visual.poly(
      corners.map((corner) => [short(x + corner[0]), short(y + corner[1])]),
      outlined,
    );
}

export function penOn(visual: VisualLike, opacity: number): Pen {
  checkVisual(visual, ["circle", "rect", "poly", "line"]);
  return {
    stamp: (shape) => stampOn(visual, shape, opacity),
    line: (from, to, color, width) =>
      visual.line(short(from.x), short(from.y), short(to.x), short(to.y), {
        color,
        width,
        opacity: short(opacity),
      }),
    label({ x, y }, text, color) {
      const style = { font: LABEL_SIZE, color, stroke: COLORS.dark };
      visual.text(text, x, short(y + LABEL_SIZE / 3), style);
    },
  };
}
