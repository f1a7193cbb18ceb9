import { mustBe } from "../errors";
import { checkFitsRoom, type CostMatrixLike, isCostMatrix, sideOf } from "../input/cost-matrix";
import { isObject, readChoice, readInteger, readOptions } from "../input/values";
import { ROOM_SIDE } from "../model/facts";
import { ARENA_SIZE, type Size } from "../model/geometry";
import { type ArenaVisualLike, asRoomVisual, isArenaVisual } from "./arena";
import { short } from "./shapes";
import { checkVisual, readOpacity, type VisualLike } from "./visual";

/** A `Field`, or anything else with a number for each tile. */
export interface FieldLike extends Readonly<Size> {
  get(x: number, y: number): number;
}

export interface DrawFieldOptions {
  /** Writes each tile's value on it. */
  numbers?: boolean;
  /** The value that gets the hottest colour, as do all above it. The default is the highest. */
  max?: number;
  /** The opacity of the colours, from 0 to 1. The default is 0.4. */
  opacity?: number;
}

const DEFAULT_OPACITY = 0.4;
const FONT_SIZE = 0.4;
/** Text stands on its baseline, which must be below the middle of the tile. */
const BASELINE = 0.15;
// prettier-ignore
const HEAT = [
  "#33c", "#35e", "#37f", "#29f", "#1be", "#1dc", "#2e9", "#5f6",
  "#8f4", "#bf3", "#dd3", "#fc3", "#fa2", "#f71", "#e41", "#c10",
];

/** A field's values, row by row. A tile with nothing to show has a value that is not finite. */
function readRows(field: unknown, isArena: boolean): number[][] {
  if (!isObject(field) || typeof field.get !== "function") {
    throw mustBe("field", "a Field or a CostMatrix", field);
  }
  const isMatrix = field.width === undefined && isCostMatrix(field);
  const side = isArena ? ARENA_SIZE.width : ROOM_SIDE;
  const width = isMatrix ? (sideOf(field) ?? side) : readInteger(field.width, "field.width", 1);
  const height = isMatrix ? width : readInteger(field.height, "field.height", 1);
  checkFitsRoom(isArena ? "a Visual" : "a RoomVisual", { width, height }, side);
  return Array.from({ length: height }, (_, y) => {
    const row = [];
    for (let x = 0; x < width; x++) {
      const value = (field as unknown as FieldLike).get(x, y);
      row.push(isMatrix && value === 0 ? NaN : value);
    }
    return row;
  });
}

/** Gives the colour of a value, if it has one. */
function heatScale(rows: number[][], max: number | undefined): (value: number) => string | null {
  let least = Infinity;
  let most = -Infinity;
  for (const row of rows) {
    const values = row.filter(Number.isFinite);
    least = Math.min(least, ...values);
    most = Math.max(most, ...values);
  }
  const top = max ?? (most > least ? most : Infinity);
  return (value) => {
    if (!Number.isFinite(value)) return null;
    const share = value >= top ? 1 : (value - least) / (top - least);
    return HEAT[Math.round(share * (HEAT.length - 1))];
  };
}

/**
 * Draws a heat map on a `RoomVisual` or Arena's `Visual`, from blue for the lowest value to red for the highest. Tiles
 * that a field did not reach, or that are 0 in a `CostMatrix`, stay clear.
 */
export function drawField(
  field: FieldLike | CostMatrixLike,
  target: VisualLike | ArenaVisualLike,
  options?: DrawFieldOptions,
): void {
  const given = readOptions(options, ["numbers", "max", "opacity"]);
  const numbers = readChoice(given.numbers, "numbers", [false, true]);
  const opacity = readOpacity(given.opacity, DEFAULT_OPACITY);
  if (given.max !== undefined && !Number.isFinite(given.max)) {
    throw mustBe("max", "a finite number", given.max);
  }
  const rows = readRows(field, isArenaVisual(target));
  checkVisual(target, ["rect", "text"]);
  const visual = isArenaVisual(target) ? asRoomVisual(target) : target;
  const colorOf = heatScale(rows, options?.max);
  rows.forEach((row, y) => {
    const colors = row.map(colorOf);
    // A run of one colour is one rectangle.
    for (let left = 0, end = 0; left < row.length; left = end) {
      const fill = colors[left];
      while (colors[end] === fill) end++;
      if (fill) visual.rect(left - 0.5, y - 0.5, end - left, 1, { fill, opacity });
    }
    if (!numbers) return;
    row.forEach((value, x) => {
      if (colors[x]) visual.text(`${short(value)}`, x, short(y + BASELINE), { font: FONT_SIZE });
    });
  });
}
