// Rooms drawn as text, and bare terrain digits.

import { describe, invalid } from "../errors";
import { ROOM_SIDE } from "../model/facts";
import { type Position, positionAt, showPosition } from "../model/geometry";
import { tooLarge } from "./content";
import { onlyOne } from "./fields";
import { nameOf, ROOM_NAME } from "./names";
import { partOf, type RoomFacts, type RoomPart } from "./parts";
import { checkRows, readTerrainText } from "./terrain";

const MOST_LINES = 5_000_000;
const LONGEST_ROW = 1000;

interface TextMap {
  name: string | undefined;
  rows: string[];
}

/** A row with a typo in it counts too, since it must be reported and not taken for a title. */
function looksLikeRow(row: string): boolean {
  if (row.length < ROOM_SIDE / 2 || row.length > LONGEST_ROW || ROOM_NAME.test(row)) return false;
  return row.replace(/[#~.CSM]/gi, "").length <= row.length / 5;
}

function findMaps(lines: string[]): TextMap[] {
  const maps: TextMap[] = [];
  let open: TextMap | undefined;
  let name: string | undefined;
  let isAfterGap = false;
  for (const line of lines) {
    const row = line.length > LONGEST_ROW ? line.trim() : line.replace(/\s+/g, "");
    const isFull = open !== undefined && open.rows.length >= ROOM_SIDE;
    const title = ROOM_NAME.exec(line)?.[0];
    if (row === "") isAfterGap = true;
    else if (!title && (looksLikeRow(row) || (open && !isFull && /^[#~.CSM]+$/i.test(row)))) {
      if (!open || (isFull && isAfterGap)) maps.push((open = { name, rows: [] }));
      open.rows.push(row);
      name = undefined;
      isAfterGap = false;
    } else {
      if (isFull || title) open = undefined;
      name = nameOf(title) ?? name;
    }
  }
  // A rule of hashes around a title is no room.
  return maps.filter(({ rows }) => rows.length > 2 || rows.some((row) => /[^#]/.test(row)));
}

function readMap(rows: string[]): RoomFacts {
  checkRows(rows, "the map");
  const tiles = rows.join("");
  const stray = tiles.search(/[^#~.CSM]/i);
  if (stray >= 0) {
    const at = positionAt(stray, ROOM_SIDE);
    throw invalid(
      `row ${at.y + 1} of the map has ${describe(tiles[stray])} at ${showPosition(at)}; ` +
        "a map takes # ~ . C S and M",
    );
  }
  const letters = tiles.toUpperCase();
  const tilesWith = (letter: string) => {
    const found: Position[] = [];
    for (let at = -1; (at = letters.indexOf(letter, at + 1)) >= 0;) {
      found.push(positionAt(at, ROOM_SIDE));
    }
    return found;
  };
  return {
    terrain: letters
      .replace(/[#CSM]/g, "1")
      .replace(/~/g, "2")
      .replace(/\./g, "0"),
    controller: onlyOne(tilesWith("C"), "controllers"),
    sources: tilesWith("S"),
    mineral: onlyOne(tilesWith("M"), "minerals"),
  };
}

export function readTextMaps(text: string): RoomPart[] {
  const lines = text.split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw tooLarge(`the text has more than ${MOST_LINES} lines`);
  const maps = findMaps(lines);
  if (maps.length > 0) {
    return maps.map(({ name, rows }) => partOf(name, () => readMap(rows)));
  }
  const digits = lines.filter((line) => /^\s*"?[0-3]{10}/.test(line));
  if (digits.length === 0) return [];
  const read = () => ({ terrain: readTerrainText(digits.join("\n").replace(/"/g, "")) });
  return [partOf(nameOf(ROOM_NAME.exec(text)?.[0]), read)];
}
