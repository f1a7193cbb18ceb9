// Terrain in every form, as 2,500 digits. A wall on a swamp (3) becomes a wall (1), because most
// formats cannot tell the two apart and all must read as the same room.

import { describe, invalid, mustBe } from "../errors";
import { type Fields, isList } from "../input/values";
import { ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../model/facts";
import { type Position, positionAt, ROOM_TILES, showPosition } from "../model/geometry";
import { isRecord, readMany, readTile, wordOf } from "./fields";
import { flatMap } from "./parts";
import { valuesUnder, withKnownKeys, wordAmong } from "./spelling";

export const TERRAIN_TYPES = ["wall", "swamp"] as const;

const ZERO = "0".charCodeAt(0);
/** This limit leaves room for any spacing between the digits. */
const LONGEST_TERRAIN = 100 * ROOM_TILES;

export function digitsOf(terrain: Uint8Array): string {
  const codes: number[] = [];
  for (let tile = 0; tile < ROOM_TILES; tile++) {
    const bits = terrain[tile];
    codes.push(ZERO + (bits & WALL_BIT || bits & SWAMP_BIT));
  }
  return String.fromCharCode(...codes);
}

export function checkRows(rows: readonly string[], name: string): void {
  const y = rows.findIndex((row) => row.length !== ROOM_SIDE);
  if (y >= 0) {
    throw invalid(
      `row ${y + 1} (y = ${y}) of ${name} has ${rows[y].length} tiles, but a row has ${ROOM_SIDE}`,
    );
  }
  if (rows.length !== ROOM_SIDE) {
    throw invalid(`${name} has ${rows.length} rows, but a room has ${ROOM_SIDE}`);
  }
}

function fromDigits(digits: string): string {
  if (digits.length !== ROOM_TILES) {
    throw invalid(`the terrain has ${digits.length} tiles, but a room has ${ROOM_TILES}`);
  }
  const first = digits.search(/[^0-2]/);
  if (first < 0) return digits;
  const terrain = new Uint8Array(ROOM_TILES);
  for (let tile = 0; tile < ROOM_TILES; tile++) {
    const bits = digits.charCodeAt(tile) - ZERO;
    if (bits >>> 0 > (WALL_BIT | SWAMP_BIT)) {
      const at = showPosition(positionAt(tile, ROOM_SIDE));
      throw invalid(`the terrain has ${describe(digits[tile])} at ${at}; it takes digits 0 to 3`);
    }
    terrain[tile] = bits;
  }
  return digitsOf(terrain);
}

/** Rows of about a room's width are rows, and are checked; others are just where lines wrapped. */
function fromRows(lines: string[]): string {
  const rows = lines.map((line) => line.replace(/[\s,]+/g, "")).filter((row) => row !== "");
  const whole = rows.filter((row) => row.length === ROOM_SIDE).length;
  if (whole > rows.length / 2) checkRows(rows, "the terrain");
  return fromDigits(rows.join(""));
}

export function readTerrainText(text: string): string {
  if (text.length === ROOM_TILES || text.length > LONGEST_TERRAIN) return fromDigits(text);
  return fromRows(text.split(text.trim().includes("\n") ? "\n" : /\s+/));
}

function fromTiles(walls: Position[], swamps: Position[]): string {
  const terrain = new Uint8Array(ROOM_TILES);
  for (const { x, y } of walls) terrain[y * ROOM_SIDE + x] |= WALL_BIT;
  for (const { x, y } of swamps) terrain[y * ROOM_SIDE + x] |= SWAMP_BIT;
  return digitsOf(terrain);
}

/** Reads the terrain from the server's list of `{x, y, type}`. */
export function readTerrainList(entries: readonly unknown[]): string {
  const [walls, swamps]: Position[][] = [[], []];
  entries.forEach((entry, index) => {
    const tile = readTile(entry, `terrain[${index}]`);
    const { type } = withKnownKeys(entry as Fields);
    const ground = wordAmong(wordOf(type), [...TERRAIN_TYPES, "plain"]);
    if (ground === "wall") walls.push(tile);
    else if (ground === "swamp") swamps.push(tile);
    else if (!ground) throw mustBe(`terrain[${index}].type`, "wall or swamp", type);
  });
  return fromTiles(walls, swamps);
}

/** Reads the terrain from lists of walls and of swamps. It is undefined if there is neither. */
export function readTerrainTiles(
  { wall, swamp }: Record<"wall" | "swamp", unknown[]>,
  name: string,
): string | undefined {
  if (wall.length + swamp.length === 0) return undefined;
  return fromTiles(
    flatMap(wall, (list) => readMany(list, `${name}.wall`, readTile)),
    flatMap(swamp, (list) => readMany(list, `${name}.swamp`, readTile)),
  );
}

function textOfCell(cell: unknown): string {
  if (typeof cell === "string" || typeof cell === "number") return String(cell);
  throw mustBe("a tile of the terrain", "a digit from 0 to 3", cell);
}

export function readAnyTerrain(value: unknown): string {
  if (typeof value === "string") return readTerrainText(value);
  if (isList(value)) {
    if (isRecord(value[0])) return readTerrainList(value);
    return fromRows(value.map((row) => (isList(row) ? row : [row]).map(textOfCell).join("")));
  }
  if (isRecord(value)) {
    // What JSON.stringify makes of a Buffer and of a Uint8Array.
    if (value.type === "Buffer" && isList(value.data)) return readAnyTerrain(value.data);
    if ("0" in value) return readAnyTerrain(Object.values(value));
    const terrain = readTerrainTiles(valuesUnder(value, TERRAIN_TYPES, "terrain"), "terrain");
    if (terrain) return terrain;
  }
  throw mustBe("the terrain", "2,500 digits, as a string or a list", value);
}
