import { ROOM_SIDE } from "../model/facts";
import { labelOf, type Layer, type Scene } from "./scene";
import { short } from "./shapes";
import {
  BACKDROP,
  definitionsOf,
  element,
  escaped,
  groundElements,
  layerElement,
  noteElements,
  svgOf,
  textElement,
  use,
} from "./svg-elements";

// Lengths are in tiles.
const PIXELS_PER_TILE = 18;
const HEADER_HEIGHT = 2.6;
const LEGEND_COLUMNS = 6;
const LEGEND_ROW_HEIGHT = 1.6;
const MARGIN = 0.8;

function legendEntry({ mark }: Layer, index: number): string {
  const x = MARGIN + 0.5 + ((index % LEGEND_COLUMNS) * (ROOM_SIDE - MARGIN)) / LEGEND_COLUMNS;
  const y = ROOM_SIDE + (Math.floor(index / LEGEND_COLUMNS) + 0.8) * LEGEND_ROW_HEIGHT;
  return use(mark, { x, y }) + textElement(labelOf(mark), { x: x + 1, y: y + 0.25 }, 0.75);
}

export function drawSvg({ terrain, layers, notes, title, caption }: Scene): string {
  const legendHeight = (Math.ceil(layers.length / LEGEND_COLUMNS) + 0.6) * LEGEND_ROW_HEIGHT;
  const height = short(HEADER_HEIGHT + ROOM_SIDE + legendHeight);
  const baseline = 0.4 - HEADER_HEIGHT / 2;
  const parts = [
    element("title", {}, escaped(title)),
    definitionsOf(layers.map(({ mark }) => mark)),
    element("rect", { y: -HEADER_HEIGHT, width: ROOM_SIDE, height, fill: BACKDROP }),
    ...groundElements(terrain),
    element(
      "g",
      { transform: "translate(.5 .5)" },
      [...layers.map(layerElement), ...noteElements(notes)].join("\n"),
    ),
    textElement(title, { x: MARGIN, y: baseline }, 1.1, { "font-weight": "bold" }),
    textElement(caption, { x: ROOM_SIDE - MARGIN, y: baseline }, 0.85, { "text-anchor": "end" }),
    layers.map(legendEntry).join(""),
  ];
  return svgOf(parts, HEADER_HEIGHT, ROOM_SIDE, height, PIXELS_PER_TILE);
}
