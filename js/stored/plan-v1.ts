// Version 1 of a packed plan, as docs/stored-formats.md has it. Players keep these bytes for years,
// so this file has its own copy of every table and constant, and none of them may change.

import type { Building, Plan } from "../model/plan";
import type { ByteReader } from "./bytes";
import { readPlaces, spotsFrom, TOP_LEVEL } from "./places";

// prettier-ignore
const TYPES = [
  "spawn", "extension", "tower", "storage", "terminal", "lab", "factory", "powerSpawn", "nuker",
  "observer", "link", "constructedWall", "extractor", "container", "road", "rampart",
] as const;
const SPOTS = ["hub", "miners", "mineralMiner", "upgraders", "fillers"] as const;
const FIGURES = ["ramparts", "refill", "haul", "towers", "upkeep"] as const;

const ABSENT = 0;
const NULL = 1;
const NUMBER = 2;

function readFigures(reader: ByteReader): Plan["figures"] {
  const figures: Partial<Record<(typeof FIGURES)[number], number | null>> = {};
  for (const name of FIGURES) {
    const kind = reader.byte();
    if (kind > NUMBER) throw reader.malformed();
    if (kind !== ABSENT) figures[name] = kind === NULL ? null : reader.float();
  }
  return figures as Plan["figures"];
}

export function readPlanV1(reader: ByteReader): Plan {
  const name = reader.optionalText();
  // A structure type that the game adds fails to compile here, until it gets an empty list.
  const buildings = {} as Record<(typeof TYPES)[number], Building[]>;
  for (const type of TYPES) buildings[type] = readPlaces(reader, TOP_LEVEL) as Building[];
  const spots = spotsFrom(
    SPOTS.map(() => readPlaces(reader, 0)),
    reader,
  );
  const plan = { buildings, spots, inputLabs: readPlaces(reader, 0), figures: readFigures(reader) };
  reader.finish();
  return name === undefined ? plan : { name, ...plan };
}
