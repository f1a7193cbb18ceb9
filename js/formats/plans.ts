// Plans in JSON: ours and those of other tools, which all key positions by structure type.

import { describe, invalid, mustBe } from "../errors";
import type { Fields } from "../input/values";
import { STRUCTURE_TYPES } from "../model/facts";
import { FIGURE_NAMES, type PlanFigures } from "../model/figures";
import type { Position } from "../model/geometry";
import type { Spots } from "../model/plan";
import { byStructure } from "../model/structures";
import {
  isRecord,
  MINERAL_TYPES,
  nameOf,
  readLevel,
  readMany,
  readTile,
  structureTypeOf,
  unquoted,
  wordOf,
} from "./fields";
import { type FilePlan, withoutUndefined } from "./findings";

/** What tools list among the buildings, though nobody builds it. */
const FEATURES = ["controller", "source", "mineral", ...MINERAL_TYPES.map(wordOf)];

function readBuilding(value: unknown, name: string): Position & { rcl?: number } {
  const rcl = isRecord(value) ? readLevel(value.rcl, `${name}.rcl`) : undefined;
  return withoutUndefined({ ...readTile(value, name), rcl });
}

export function readBuildings(value: unknown, name: string): FilePlan["buildings"] {
  if (!isRecord(value)) throw mustBe(name, "an object keyed by structure type", value);
  const buildings: FilePlan["buildings"] = byStructure(() => []);
  for (const [key, list] of Object.entries(value)) {
    const type = structureTypeOf(key);
    if (type) {
      buildings[type] = buildings[type].concat(readMany(list, `${name}.${type}`, readBuilding));
    } else if (!FEATURES.includes(wordOf(key))) {
      const known = STRUCTURE_TYPES.join(", ");
      throw invalid(`${name} has ${describe(key)}, which is none of ${known}`);
    }
  }
  return buildings;
}

function readSpots(spots: Fields): Partial<Spots> {
  const one = (key: string) => readTile(spots[key], `spots.${key}`);
  const many = (key: string) =>
    spots[key] == null ? undefined : readMany(spots[key], `spots.${key}`, readTile);
  const { hub, mineralMiner } = spots;
  return withoutUndefined({
    hub: hub == null ? undefined : one("hub"),
    miners: many("miners"),
    mineralMiner: mineralMiner == null ? mineralMiner : one("mineralMiner"),
    upgraders: many("upgraders"),
    fillers: many("fillers"),
  });
}

function readFigures(given: Fields): Partial<PlanFigures> {
  const figures: Fields = {};
  for (const name of FIGURE_NAMES) {
    const value = unquoted(given[name]);
    if (value === null || Number.isFinite(value)) figures[name] = value;
  }
  return figures;
}

/** `key` is where the document has its buildings. */
export function readPlanFields(plan: Fields, key = "buildings"): FilePlan {
  const { spots, inputLabs, figures } = plan;
  return withoutUndefined({
    name: nameOf(plan.name),
    buildings: readBuildings(plan[key], key),
    spots: isRecord(spots) ? readSpots(spots) : undefined,
    inputLabs: inputLabs == null ? undefined : readMany(inputLabs, "inputLabs", readTile),
    figures: isRecord(figures) ? readFigures(figures) : undefined,
  });
}
