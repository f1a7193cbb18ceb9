// Version 1 of a packed plan, as docs/stored-formats.md has it. Players keep these bytes for years,
// so this file has its own copy of every table and constant, and none of them may change.

import type { Position } from "../model/geometry";
import type { Building, Plan, PlanData } from "../model/plan";
import type { ByteReader, ByteWriter } from "./bytes";

// prettier-ignore
const TYPES = [
  "spawn", "extension", "tower", "storage", "terminal", "lab", "factory", "powerSpawn", "nuker",
  "observer", "link", "constructedWall", "extractor", "container", "road", "rampart",
] as const;
const SPOTS = ["hub", "miners", "mineralMiner", "upgraders", "fillers"] as const;
const FIGURES = ["ramparts", "refill", "haul", "towers", "upkeep"] as const;

const SIDE = 50;
const TILES = SIDE * SIDE;
const TOP_LEVEL = 8;
/** A place this near the last, at the same level, takes one byte. */
const REACH = 5;
const SPAN = 2 * REACH + 1;
/** Marks the first of two bytes that give a place in full. */
const IN_FULL = 0x80;

const ABSENT = 0;
const NULL = 1;
const NUMBER = 2;

export type StoredFigures = Partial<Record<(typeof FIGURES)[number], number | null>>;
type Entry = Position & { rcl?: number };

function writePlaces(writer: ByteWriter, places: readonly Entry[]): void {
  writer.count(places.length);
  let last = { x: 0, y: 0, rcl: 0 };
  for (const { x, y, rcl = 0 } of places) {
    const dx = x - last.x;
    const dy = y - last.y;
    if (rcl === last.rcl && Math.abs(dx) <= REACH && Math.abs(dy) <= REACH) {
      writer.byte((dy + REACH) * SPAN + dx + REACH);
    } else {
      const code = rcl * TILES + y * SIDE + x;
      writer.byte(IN_FULL | (code >> 8));
      writer.byte(code & 0xff);
    }
    last = { x, y, rcl };
  }
}

function readPlaces(reader: ByteReader, topLevel: number): Entry[] {
  const places: Entry[] = [];
  let x = 0;
  let y = 0;
  let rcl = 0;
  for (let left = reader.count(); left > 0; left--) {
    const first = reader.byte();
    if (first >= IN_FULL) {
      const code = ((first - IN_FULL) << 8) | reader.byte();
      x = code % SIDE;
      y = ((code % TILES) / SIDE) | 0;
      rcl = (code / TILES) | 0;
    } else {
      if (first >= SPAN * SPAN) throw reader.malformed();
      x += (first % SPAN) - REACH;
      y += ((first / SPAN) | 0) - REACH;
    }
    if (x < 0 || x >= SIDE || y < 0 || y >= SIDE || rcl > topLevel) throw reader.malformed();
    places.push(rcl === 0 ? { x, y } : { x, y, rcl });
  }
  return places;
}

export function writePlan(writer: ByteWriter, plan: PlanData, figures: StoredFigures): void {
  writer.optionalText(plan.name);
  for (const type of TYPES) writePlaces(writer, plan.buildings[type]);
  for (const spot of SPOTS) writePlaces(writer, plan.spots[spot]);
  writePlaces(writer, plan.inputLabs);
  for (const name of FIGURES) {
    const value = figures[name];
    writer.byte(value === undefined ? ABSENT : value === null ? NULL : NUMBER);
    if (value != null) writer.float(value);
  }
}

function readSpots(reader: ByteReader): Plan["spots"] {
  const [hub, miners, mineralMiner, upgraders, fillers] = SPOTS.map(() => readPlaces(reader, 0));
  if (hub.length > 1 || mineralMiner.length > 1) throw reader.malformed();
  const others = { miners, mineralMiner: mineralMiner[0] ?? null, upgraders, fillers };
  return (hub.length > 0 ? { hub: hub[0], ...others } : others) as Plan["spots"];
}

function readFigures(reader: ByteReader): Plan["figures"] {
  const figures: StoredFigures = {};
  for (const name of FIGURES) {
    const kind = reader.byte();
    if (kind > NUMBER) throw reader.malformed();
    if (kind !== ABSENT) figures[name] = kind === NULL ? null : reader.float();
  }
  return figures as Plan["figures"];
}

export function readPlan(reader: ByteReader): Plan {
  const name = reader.optionalText();
  // A structure type that the game adds fails to compile here, until it gets an empty list.
  const buildings = {} as Record<(typeof TYPES)[number], Building[]>;
  for (const type of TYPES) buildings[type] = readPlaces(reader, TOP_LEVEL) as Building[];
  const spots = readSpots(reader);
  const plan = { buildings, spots, inputLabs: readPlaces(reader, 0), figures: readFigures(reader) };
  reader.finish();
  return name === undefined ? plan : { name, ...plan };
}
