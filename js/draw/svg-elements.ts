// The parts that SVG pictures are made of. Lengths are in tiles.

import { ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../model/facts";
import type { Position } from "../model/geometry";
import { COLORS, makeLooks, type Mark, ROAD_WIDTH } from "./looks";
import { LABEL_SIZE, type Notes } from "./notes";
import { type Layer, roadLinks } from "./scene";
import { type Shape, short } from "./shapes";

export const BACKDROP = "#1d1f23";

type Attributes = Record<string, string | number | undefined>;

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `content` is markup. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

function shapeElement(shape: Shape): string {
  const { fill = "none", stroke, strokeWidth, opacity } = shape.paint;
  const paint = { fill, stroke, "stroke-width": strokeWidth, opacity };
  if (shape.kind === "circle") {
    return element("circle", { cx: shape.x, cy: shape.y, r: shape.radius, ...paint });
  }
  if (shape.kind === "rect") {
    const { x, y, width, height } = shape;
    return element("rect", { x, y, width, height, ...paint });
  }
  const points = shape.points.map((point) => point.map(short).join()).join(" ");
  return element("polygon", { points, ...paint });
}

/** The prefix keeps clear of the ids of a page that holds the picture. */
const idOf = (mark: Mark): string => `sb-${mark}`;

export function use(mark: Mark, { x, y }: Position): string {
  return element("use", { href: `#${idOf(mark)}`, x, y });
}

/** The tiles with this terrain bit, as a rectangle for each run in a row. */
function terrainElement(terrain: Uint8Array, bit: number, fill: string): string {
  let d = "";
  for (let y = 0; y < ROOM_SIDE; y++) {
    for (let x = 0; x < ROOM_SIDE; x++) {
      const left = x;
      while (x < ROOM_SIDE && terrain[y * ROOM_SIDE + x] & bit) x++;
      if (x > left) d += `M${left} ${y}H${x}v1H${left}z`;
    }
  }
  // The stroke closes the seams between rows, and rounds the corners as the game does.
  return element("path", { d, fill, stroke: fill, "stroke-width": 0.12 });
}

export function layerElement({ mark, tiles }: Layer): string {
  const uses = tiles.map((tile) => use(mark, tile)).join("");
  if (mark !== "road") return uses;
  const d = roadLinks(tiles)
    .map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`)
    .join("");
  return element("path", { d, stroke: COLORS.road, "stroke-width": ROAD_WIDTH }) + uses;
}

/** Scales the text down, since some renderers space letters badly at sizes near 1. */
export function textElement(
  text: string,
  { x, y }: Position,
  size: number,
  more?: Attributes,
): string {
  const transform = `translate(${short(x)} ${short(y)}) scale(.05)`;
  return element("text", { transform, "font-size": 20 * size, ...more }, escaped(text));
}

export function noteElements({ lines, labels }: Notes): string[] {
  const halo = {
    stroke: COLORS.dark,
    "stroke-width": 3,
    "paint-order": "stroke",
    "text-anchor": "middle",
  };
  return [
    ...lines.map(({ from, to, color, width }) =>
      element("line", {
        x1: from.x,
        y1: from.y,
        x2: to.x,
        y2: to.y,
        stroke: color,
        "stroke-width": width,
      }),
    ),
    ...labels.map(({ at, text, color }) =>
      textElement(text, { x: at.x, y: at.y + LABEL_SIZE / 3 }, LABEL_SIZE, {
        fill: color,
        ...halo,
      }),
    ),
  ];
}

/** The looks of these marks, for `use`. */
export function definitionsOf(marks: readonly Mark[]): string {
  const looks = makeLooks();
  const symbolOf = (mark: Mark) =>
    element(
      "symbol",
      { id: idOf(mark), overflow: "visible" },
      looks[mark].map(shapeElement).join(""),
    );
  return element("defs", {}, marks.map(symbolOf).join(""));
}

export function groundElements(terrain: Uint8Array): string[] {
  return [
    element("rect", { width: ROOM_SIDE, height: ROOM_SIDE, fill: COLORS.plain }),
    terrainElement(terrain, SWAMP_BIT, COLORS.swamp),
    terrainElement(terrain, WALL_BIT, COLORS.wall),
  ];
}

/** A whole file, which starts `header` above the origin. */
export function svgOf(
  parts: string[],
  header: number,
  width: number,
  height: number,
  pixelsATile: number,
): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 ${-header} ${width} ${height}`,
    width: width * pixelsATile,
    height: Math.round(height * pixelsATile),
    role: "img",
    fill: COLORS.white,
    "font-family": "sans-serif",
    "stroke-linejoin": "round",
  };
  return `${element("svg", attributes, `\n${parts.join("\n")}\n`)}\n`;
}
