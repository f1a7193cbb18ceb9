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
  numberFrom,
  readLevel,
  readMany,
  readTile,
  structureTypeOf,
} from "./fields";
import { nameOf } from "./names";
import { type FilePlan, flatMap, withoutUndefined } from "./parts";
import { withKnownKeys, wordAmong } from "./spelling";

/** What tools list among the buildings, though nobody builds it. */
const FEATURES = ["controller", "source", "mineral", ...MINERAL_TYPES];

function readBuilding(value: unknown, name: string): Position & { rcl?: number } {
  const rcl = isRecord(value) ? readLevel(withKnownKeys(value).rcl, `${name}.rcl`) : undefined;
  return withoutUndefined({ ...readTile(value, name), rcl });
}

/** All the structures that `holders` list by type. */
export function readBuildings(holders: unknown[], name: string): FilePlan["buildings"] {
  const buildings: FilePlan["buildings"] = byStructure(() => []);
  const entries = flatMap(holders, (holder) => {
    if (isRecord(holder)) return Object.entries(holder);
    throw mustBe(name, "an object keyed by structure type", holder);
  });
  for (const [key, list] of entries) {
    const type = structureTypeOf(key);
    if (type) {
      buildings[type] = buildings[type].concat(readMany(list, `${name}.${type}`, readBuilding));
    } else if (!wordAmong(key, FEATURES)) {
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
    const value = numberFrom(given[name]);
    if (value === null || Number.isFinite(value)) figures[name] = value;
  }
  return figures;
}

/** The plan that a document holds around its `buildings`. */
export function readPlanFields(plan: Fields, buildings: FilePlan["buildings"]): FilePlan {
  const { spots, inputLabs, figures } = plan;
  return withoutUndefined({
    name: nameOf(plan.name),
    buildings,
    spots: isRecord(spots) ? readSpots(withKnownKeys(spots)) : undefined,
    inputLabs: inputLabs == null ? undefined : readMany(inputLabs, "inputLabs", readTile),
    figures: isRecord(figures) ? readFigures(figures) : undefined,
  });
}
