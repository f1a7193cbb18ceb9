// Version 2 of a packed plan, as docs/stored-formats.md has it. A section keeps its number for good,
// so these tables grow only at their ends.

import { type Building, type PartialPlan, type Plan, tilesOfSpot } from "../model/plan";
import { type ByteReader, type ByteWriter, FLOAT_BYTES, LONGEST_COUNT_BITS } from "./bytes";
import { type Entry, readPlaces, spotsFrom, TOP_LEVEL, writePlaces } from "./places";
import { Sections, writeSection } from "./sections";

// prettier-ignore
const TYPES = [
  "spawn", "extension", "tower", "storage", "terminal", "lab", "factory", "powerSpawn", "nuker",
  "observer", "link", "constructedWall", "extractor", "container", "road", "rampart",
] as const;
const SPOTS = ["hub", "miners", "mineralMiner", "upgraders", "fillers"] as const;
// prettier-ignore
const FIGURES = [
  "ramparts", "refill", "haul", "towers", "upkeep", "built", "choke", "labs", "upgraders", "gates",
  "rally", "nuked", "doorstep",
] as const;

const NAME = 0;
const INPUT_LABS = 1;
const FIRST_SPOT = 16;
const FIRST_TYPE = 32;
const FIRST_FIGURE = 64;

/** A figure with up to three decimals is stored as a count of these. */
const FIGURE_UNITS = 1000;

type StoredFigures = Partial<Record<(typeof FIGURES)[number], number | null>>;

function writeFigure(section: ByteWriter, value: number | null): void {
  if (value === null) return;
  const units = Math.round(value * FIGURE_UNITS) >>> 0;
  if (units < 2 ** LONGEST_COUNT_BITS && Object.is(units / FIGURE_UNITS, value))
    section.count(units);
  else section.float(value);
}

function readFigure(section: ByteReader): number | null {
  if (section.left === 0) return null;
  return section.left === FLOAT_BYTES ? section.float() : section.count() / FIGURE_UNITS;
}

export function writePlanV2(writer: ByteWriter, plan: PartialPlan): void {
  const writeList = (id: number, places: readonly Entry[]) => {
    if (places.length > 0) writeSection(writer, id, (section) => writePlaces(section, places));
  };
  if (plan.name !== undefined)
    writeSection(writer, NAME, (section) => section.optionalText(plan.name));
  writeList(INPUT_LABS, plan.inputLabs);
  SPOTS.forEach((spot, index) => writeList(FIRST_SPOT + index, tilesOfSpot(plan.spots, spot)));
  TYPES.forEach((type, index) => writeList(FIRST_TYPE + index, plan.buildings[type]));
  FIGURES.forEach((name, index) => {
    const value = plan.figures[name];
    if (value !== undefined)
      writeSection(writer, FIRST_FIGURE + index, (section) => writeFigure(section, value));
  });
}

export function readPlanV2(reader: ByteReader): Plan {
  const sections = new Sections(reader);
  const list = (id: number, topLevel = 0) =>
    sections.read(id, (section) => readPlaces(section, topLevel)) ?? [];
  // A structure type that the game adds fails to compile here, until it gets a section.
  const buildings = {} as Record<(typeof TYPES)[number], Building[]>;
  TYPES.forEach(
    (type, index) => (buildings[type] = list(FIRST_TYPE + index, TOP_LEVEL) as Building[]),
  );
  const figures: StoredFigures = {};
  FIGURES.forEach((name, index) => {
    const value = sections.read(FIRST_FIGURE + index, readFigure);
    if (value !== undefined) figures[name] = value;
  });
  const spots = spotsFrom(
    SPOTS.map((_, index) => list(FIRST_SPOT + index)),
    reader,
  );
  const plan = {
    buildings,
    spots,
    inputLabs: list(INPUT_LABS),
    figures: figures as Plan["figures"],
  };
  const name = sections.read(NAME, (section) => section.optionalText());
  return name === undefined ? plan : { name, ...plan };
}
