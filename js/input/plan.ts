import { mustBe } from "../errors";
import { TOP_LEVEL } from "../model/facts";
import { FIGURE_NAMES, type FigureName } from "../model/figures";
import { type Position, ROOM_SIZE } from "../model/geometry";
import type { PartialPlan } from "../model/plan";
import { readByStructure, readList, readName, readPlaces } from "./lists";
import { readPosition } from "./tile-set";
import { isObject, readInteger } from "./values";

function readBuilding(value: unknown, name: string): Position & { rcl?: number } {
  const { x, y } = readPosition(value, name, ROOM_SIZE);
  const { rcl } = value as { rcl?: unknown };
  return rcl == null ? { x, y } : { x, y, rcl: readInteger(rcl, `${name}.rcl`, 1, TOP_LEVEL) };
}

function readSpots(spots: unknown): PartialPlan["spots"] {
  if (!isObject(spots)) throw mustBe("plan.spots", "an object", spots);
  const one = (key: string) =>
    spots[key] == null ? null : readPosition(spots[key], `plan.spots.${key}`, ROOM_SIZE);
  const many = (key: string) => readPlaces(spots[key] ?? [], `plan.spots.${key}`);
  const hub = one("hub");
  return {
    ...(hub && { hub }),
    miners: many("miners"),
    mineralMiner: one("mineralMiner"),
    upgraders: many("upgraders"),
    fillers: many("fillers"),
  };
}

/** Another tool may have figures of its own, so whatever is not one of ours is left out. */
function knownFigures(given: unknown): PartialPlan["figures"] {
  const figures: Partial<Record<FigureName, number | null>> = {};
  for (const name of FIGURE_NAMES) {
    const value = isObject(given) ? given[name] : undefined;
    if (typeof value === "number" || value === null) figures[name] = value;
  }
  return figures as PartialPlan["figures"];
}

export function readPartialPlan(plan: unknown): PartialPlan {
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
