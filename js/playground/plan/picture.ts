// What the board shows, and what it says about a tile.

import type { FieldLike, Finding, Gap, Site } from "screeps-bastion";
import { COLORS, type Mark } from "../../draw/looks";
import type { Notes } from "../../draw/notes";
import { labelOf, type Layer } from "../../draw/scene";
import { ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../../model/facts";
import { type Position, ROOM_SIZE } from "../../model/geometry";
import { isStructureType } from "../../model/structures";
import { isSameTile } from "../document/design";
import { clamp, type Viewport } from "../shell/camera";
import { strokeRoute } from "../shell/controls";
import { fillTiles, paintMarks, paintTerrain } from "../shell/painting";
import type { PlanStructures } from "./edits";
import { paintField, tilesOf } from "./overlays";
import type { RoleFinder } from "./roles";
import { reworded } from "./wording";

export interface Picture {
  terrain: Uint8Array;
  layers: readonly Layer[];
  notes: Notes;
  heat: { field: FieldLike; meaning: string } | undefined;
  /** What is built up to the level that is shown. */
  structures: PlanStructures;
  roleOf: RoleFinder;
  /** The tiles to frame as new at the shown level. */
  newAtLevel: readonly Position[];
  /** The tile of the structure that is picked up. */
  held: Position | undefined;
  pins: readonly Site[];
  gaps: readonly Gap[];
  faults: readonly Finding[];
  advice: readonly Finding[];
}

const FAULT_COLOR = "#ff4050";
const ADVICE_COLOR = "#ffb347";
const NEW_COLOR = "#4dd2ff";
const PIN_COLOR = "#ff5fd2";
/** The tiles in sight around a base that fills the board. */
const ZOOM_MARGIN = 3;
/** The structures that stand in the base itself, and never out at a source. */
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

function frame(
  context: CanvasRenderingContext2D,
  tiles: readonly Position[],
  color: string,
  width: number,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  for (const { x, y } of tiles) context.strokeRect(x, y, 1, 1);
}

/** In a plan that is all the player's, a dot on each structure would tell nothing. */
function paintPlaced(context: CanvasRenderingContext2D, structures: PlanStructures): void {
  if (structures.every(({ isPlaced }) => isPlaced)) return;
  context.fillStyle = PIN_COLOR;
  for (const { x, y, isPlaced } of structures)
    if (isPlaced) context.fillRect(x + 0.68, y + 0.02, 0.3, 0.3);
}

export function paintPicture(context: CanvasRenderingContext2D, picture: Picture): void {
  const { terrain, layers, heat, pins, gaps, held } = picture;
  const tilesIn = (findings: readonly Finding[]) => findings.flatMap(({ positions }) => positions);
  paintTerrain(context, terrain);
  if (heat) paintField(context, heat.field);
  fillTiles(context, picture.newAtLevel, `${NEW_COLOR}55`);
  paintMarks(
    context,
    [...layers, ...pins.map((pin) => ({ mark: pin.structureType, tiles: [pin] }))],
    picture.notes,
  );
  paintPlaced(context, picture.structures);
  frame(context, picture.newAtLevel, NEW_COLOR, 0.06);
  frame(context, tilesIn(picture.advice), ADVICE_COLOR, 0.08);
  frame(context, tilesIn(picture.faults), FAULT_COLOR, 0.14);
  for (const { positions, way } of gaps) {
    fillTiles(context, positions, `${FAULT_COLOR}b0`);
    strokeRoute(context, way, FAULT_COLOR, 0.2);
  }
  if (held) frame(context, [held], COLORS.energy, 0.16);
  for (const pin of pins) paintPin(context, pin);
}

export function describeTile(picture: Picture, tile: Position): string {
  const { terrain, layers, heat, pins, gaps, roleOf } = picture;
  const isHere = (tiles: readonly Position[]) => tiles.some((other) => isSameTile(other, tile));
  const structures = picture.structures.filter((structure) => isSameTile(structure, tile));
  // A finding about a whole structure type, such as its count, has no tiles of its own.
  const isAbout = ({ positions, structureType }: Finding) =>
    positions.length > 0
      ? isHere(positions)
      : structures.some((structure) => structure.structureType === structureType);
  const linesOf = (prefix: string, findings: readonly Finding[]) =>
    findings.filter(isAbout).map(({ message }) => `${prefix}: ${reworded(message)}`);
  const bits = terrain[tile.y * ROOM_SIDE + tile.x];
  const ground = bits & WALL_BIT ? "wall" : bits & SWAMP_BIT ? "swamp" : "plain";
  const value = heat?.field.get(tile.x, tile.y);
  return [
    `${tile.x}, ${tile.y} · ${ground}`,
    ...structures.map(({ structureType, rcl, isPlaced }) =>
      [
        labelOf(structureType),
        rcl && `level ${rcl}`,
        roleOf(structureType, tile),
        isPlaced && "yours",
      ]
        .filter(Boolean)
        .join(" · "),
    ),
    ...layers
      .filter(({ mark, tiles }) => !isStructureType(mark) && mark !== "inputLabs" && isHere(tiles))
      .map(({ mark }) => labelOf(mark)),
    ...pins
      .filter((pin) => isSameTile(pin, tile))
      .map(({ structureType }) => `pinned ${structureType}`),
    ...(heat && Number.isFinite(value) ? [`${heat.meaning}: ${value}`] : []),
    ...(gaps.some(({ way }) => isHere(way)) ? ["the attackers' way in"] : []),
    ...linesOf("fault", picture.faults),
    ...linesOf("advice", picture.advice),
  ].join("\n");
}
