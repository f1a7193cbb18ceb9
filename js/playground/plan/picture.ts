// What the board shows, and what it says about a tile.

import type { Fault, FieldLike } from "screeps-bastion";
import { COLORS, type Mark } from "../../draw/looks";
import type { Notes } from "../../draw/notes";
import { labelOf, type Layer } from "../../draw/scene";
import { ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../../model/facts";
import { type Position, ROOM_SIZE } from "../../model/geometry";
import { clamp, type Viewport } from "../shell/board";
import { paintMarks, paintTerrain } from "../shell/painting";
import { paintField, tilesOf } from "./overlays";
import { isSameTile } from "./settings";

export interface Picture {
  terrain: Uint8Array;
  layers: readonly Layer[];
  notes: Notes;
  heat: { field: FieldLike; meaning: string } | undefined;
  pins: readonly Layer[];
  faults: readonly Pick<Fault, "rule" | "positions">[];
}

const FAULT_COLOR = "#ff4050";
const PIN_COLOR = "#ff5fd2";
/** The tiles in sight around a base that fills the board. */
const ZOOM_MARGIN = 3;
/** What stands in the base itself, and not out at a source. */
const CORE: readonly Mark[] = [
  "spawn",
  "extension",
  "tower",
  "storage",
  "lab",
  "nuker",
  "observer",
];

export const WHOLE_ROOM: Viewport = { x: 0, y: 0, ...ROOM_SIZE };

/** The square around the base, or the whole room if there is none. */
export function viewportOfBase(layers: readonly Layer[]): Viewport {
  const tiles = tilesOf(layers, CORE);
  if (tiles.length === 0) return WHOLE_ROOM;
  const spans = (["x", "y"] as const).map((axis) => {
    const values = tiles.map((tile) => tile[axis]);
    return { from: Math.min(...values), to: Math.max(...values) + 1 };
  });
  const side = Math.min(
    Math.max(...spans.map(({ from, to }) => to - from)) + 2 * ZOOM_MARGIN,
    ROOM_SIDE,
  );
  const [x, y] = spans.map(({ from, to }) =>
    clamp(Math.round((from + to - side) / 2), 0, ROOM_SIDE - side),
  );
  return { x, y, width: side, height: side };
}

function paintPin(context: CanvasRenderingContext2D, { x, y }: Position): void {
  context.beginPath();
  context.moveTo(x + 0.5, y + 0.5);
  context.arc(x + 0.5, y - 0.6, 0.5, 0.85 * Math.PI, 0.15 * Math.PI);
  context.closePath();
  context.fillStyle = PIN_COLOR;
  context.strokeStyle = COLORS.white;
  context.lineWidth = 0.12;
  context.fill();
  context.stroke();
}

export function paintPicture(context: CanvasRenderingContext2D, picture: Picture): void {
  const { terrain, layers, heat, pins, faults } = picture;
  paintTerrain(context, terrain);
  if (heat) paintField(context, heat.field);
  paintMarks(context, [...layers, ...pins], picture.notes);
  context.strokeStyle = FAULT_COLOR;
  context.lineWidth = 0.14;
  for (const { x, y } of faults.flatMap(({ positions }) => positions))
    context.strokeRect(x, y, 1, 1);
  for (const tile of pins.flatMap(({ tiles }) => tiles)) paintPin(context, tile);
}

export function describeTile(
  { terrain, layers, heat, pins, faults }: Picture,
  tile: Position,
): string {
  const isHere = (tiles: readonly Position[]) => tiles.some((other) => isSameTile(other, tile));
  const labelsHere = (list: readonly Layer[]) =>
    list.filter(({ tiles }) => isHere(tiles)).map(({ mark }) => labelOf(mark));
  const bits = terrain[tile.y * ROOM_SIDE + tile.x];
  const ground = bits & WALL_BIT ? "wall" : bits & SWAMP_BIT ? "swamp" : "plain";
  const value = heat?.field.get(tile.x, tile.y);
  return [
    `${tile.x}, ${tile.y} · ${ground}`,
    ...labelsHere(layers),
    ...labelsHere(pins).map((label) => `pinned ${label}`),
    ...(heat && Number.isFinite(value) ? [`${heat.meaning}: ${value}`] : []),
    ...faults.filter(({ positions }) => isHere(positions)).map(({ rule }) => `fault: ${rule}`),
  ].join("\n");
}
