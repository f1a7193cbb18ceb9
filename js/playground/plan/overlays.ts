// The heat maps that can lie under a plan.

import {
  distanceMap,
  distanceTransform,
  drawField,
  type FieldLike,
  type VisualLike,
} from "screeps-bastion";
import type { Mark } from "../../draw/looks";
import type { Layer } from "../../draw/scene";
import { OBSTACLE_TYPES, ROOM_SIDE, WALL_BIT } from "../../model/facts";
import { type Position, positionAt, rangeBetween, ROOM_SIZE } from "../../model/geometry";
import { towerDamage } from "../../model/rules";

export interface Overlay {
  label: string;
  /** What a value of the field means. */
  meaning: string;
  /** Gives undefined if the plan lacks the structures to measure from. */
  measure(terrain: Uint8Array, layers: readonly Layer[]): FieldLike | undefined;
}

const OPACITY = 0.5;

export function tilesOf(layers: readonly Layer[], marks: readonly Mark[]): Position[] {
  return layers.flatMap(({ mark, tiles }) => (marks.includes(mark) ? tiles : []));
}

function exceptWalls(terrain: Uint8Array, get: FieldLike["get"]): FieldLike {
  return { ...ROOM_SIZE, get: (x, y) => (terrain[y * ROOM_SIDE + x] & WALL_BIT ? NaN : get(x, y)) };
}

export const OVERLAYS: readonly Overlay[] = [
  {
    label: "Towers",
    meaning: "tower damage",
    measure(terrain, layers) {
      const towers = tilesOf(layers, ["tower"]);
      if (towers.length === 0) return undefined;
      return exceptWalls(terrain, (x, y) =>
        towers.reduce((sum, tower) => sum + towerDamage(rangeBetween(tower, { x, y })), 0),
      );
    },
  },
  {
    label: "Distance",
    meaning: "steps from the storage",
    measure(terrain, layers) {
      const storage = tilesOf(layers, ["storage"]);
      if (storage.length === 0) return undefined;
      const blocked = terrain.map((bits) => bits & WALL_BIT);
      // A road on a natural wall is a tunnel.
      for (const { x, y } of tilesOf(layers, ["road"])) blocked[y * ROOM_SIDE + x] = 0;
      for (const { x, y } of tilesOf(layers, OBSTACLE_TYPES)) blocked[y * ROOM_SIDE + x] = WALL_BIT;
      return distanceMap(storage, blocked);
    },
  },
  {
    label: "Transform",
    meaning: "range to the nearest wall",
    measure(terrain) {
      const field = distanceTransform(terrain);
      return exceptWalls(terrain, (x, y) => field.get(x, y));
    },
  },
];

/** The lowest and the highest value, which get the two ends of the colours. */
export function rangeOf(field: FieldLike): [number, number] {
  const values = Array.from({ length: field.width * field.height }, (_, index) => {
    const { x, y } = positionAt(index, field.width);
    return field.get(x, y);
  }).filter(Number.isFinite);
  return [Math.min(...values), Math.max(...values)];
}

/** Paints a field in the colours that `drawField` gives it in the game. */
export function paintField(
  context: CanvasRenderingContext2D,
  field: FieldLike,
  opacity = OPACITY,
): void {
  const visual: Pick<VisualLike, "rect" | "text"> = {
    rect(x, y, width, height, style) {
      context.fillStyle = style?.fill ?? "";
      context.fillRect(x + 0.5, y + 0.5, width, height);
    },
    text() {},
  };
  context.save();
  context.globalAlpha = opacity;
  drawField(field, visual as VisualLike);
  context.restore();
}
