import { mustBe } from "../errors";
import { TOP_LEVEL } from "../model/facts";
import { FIGURE_NAMES } from "../model/figures";
import { ROOM_SIZE } from "../model/geometry";
import { type Building, NO_LEVEL, type PlanData } from "../model/plan";
import { readByStructure, readList, readName, readPlaces } from "./lists";
import { readPosition } from "./tile-set";
import { isObject, readInteger } from "./values";

function readBuilding(value: unknown, name: string): Building {
  const { x, y } = readPosition(value, name, ROOM_SIZE);
  const { rcl } = value as { rcl?: unknown };
  return { x, y, rcl: rcl == null ? NO_LEVEL : readInteger(rcl, `${name}.rcl`, 1, TOP_LEVEL) };
}

function readSpots(spots: unknown): PlanData["spots"] {
  if (!isObject(spots)) throw mustBe("plan.spots", "an object", spots);
  const one = (key: string) =>
    spots[key] == null ? [] : [readPosition(spots[key], `plan.spots.${key}`, ROOM_SIZE)];
  const many = (key: string) => readPlaces(spots[key] ?? [], `plan.spots.${key}`);
  return {
    hub: one("hub"),
    miners: many("miners"),
    mineralMiner: one("mineralMiner"),
    upgraders: many("upgraders"),
    fillers: many("fillers"),
  };
}

/** Another tool may have figures of its own, so whatever is not one of ours is left out. */
function knownFigures(given: unknown): PlanData["figures"] {
  const figures: PlanData["figures"] = {};
  for (const name of FIGURE_NAMES) {
    const value = isObject(given) ? given[name] : undefined;
    if (typeof value === "number") figures[name] = value;
  }
  return figures;
}

export function readPlanData(plan: unknown): PlanData {
  if (!isObject(plan)) throw mustBe("plan", "an object with buildings", plan);
  return {
    name: readName(plan.name, "plan.name"),
    buildings: readByStructure(plan.buildings, "plan.buildings", (list = [], name) =>
      readList(list, name, "positions {x, y, rcl}", readBuilding),
    ),
    spots: readSpots(plan.spots ?? {}),
    inputLabs: readPlaces(plan.inputLabs ?? [], "plan.inputLabs"),
    figures: knownFigures(plan.figures),
  };
}
