// Each function here makes the next design from the last.
// `shown` is the plan on the board, which may be a search's best so far.

import { mendPlan, type PlanLike, redoRamparts, type Site } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import {
  auditOptionsOf,
  buildingsOf,
  type Design,
  freshDesign,
  isAmong,
  isSameTile,
  MOST_SPAWNS,
  sitesOf,
} from "../document/design";
import { planOptionsOf, type Settings } from "../document/settings";
import { checkGround, planOf, type PlanStructures, Refusal, structuresOf } from "./edits";

/** Drops a plan that a search found, so that a new search starts. An edited or opened plan stays. */
function withoutStalePlan(design: Design): Design {
  return design.origin === "planner" ? { ...design, plan: undefined } : design;
}

export function withSettings(design: Design, part: Partial<Settings>): Design {
  return withoutStalePlan({ ...design, settings: { ...design.settings, ...part } });
}

export function withPins(design: Design, pins: readonly Site[]): Design {
  return withoutStalePlan({ ...design, pins });
}

/** Takes away the pin on the tile if it is of this type, and else puts one there. */
export function withPinToggled(room: FileRoom, design: Design, pin: Site): Design {
  const others = design.pins.filter((other) => !isSameTile(other, pin));
  if (isAmong(design.pins, pin)) return withPins(design, others);
  checkGround(room, pin);
  const spawns = others.filter(({ structureType }) => structureType === "spawn");
  if (pin.structureType === "storage") return withPins(design, [...spawns, pin]);
  if (spawns.length >= MOST_SPAWNS)
    throw new Refusal(
      `A room has ${MOST_SPAWNS} spawns. Click a spawn's pin to take it away first.`,
    );
  return withPins(design, [...others, pin]);
}

/** The design after an edit. A pin is removed with the structure that stood on it. */
export function withStructures(
  room: FileRoom,
  design: Design,
  shown: PlanLike | undefined,
  structures: PlanStructures,
): Design {
  const before = sitesOf(shown);
  const plan = planOf(structures, shown);
  const edited: Design = {
    ...design,
    origin: "edited",
    plan,
    placed: structures
      .filter(({ isPlaced }) => isPlaced)
      .map(({ structureType, x, y }) => ({ structureType, x, y })),
    pins: design.pins.filter((pin) => isAmong(structures, pin) || !isAmong(before, pin)),
  };
  return { ...edited, plan: mendPlan(room, plan, auditOptionsOf(edited)) };
}

/** The walls and roads that the player placed stay. Other walls follow the setting "Built walls". */
export function withNewRamparts(room: FileRoom, design: Design, shown: PlanLike): Design {
  const placed = design.placed.filter(({ structureType }) => structureType !== "rampart");
  const structures = structuresOf(shown, placed).filter(
    ({ structureType, isPlaced }) => structureType !== "constructedWall" || isPlaced,
  );
  const options = { ...planOptionsOf(design.settings), keep: { road: buildingsOf(placed).road } };
  return {
    ...design,
    origin: "edited",
    placed,
    plan: redoRamparts(room, planOf(structures, shown), options),
  };
}

export function withPlanToComplete(design: Design, shown: PlanLike): Design {
  return { ...design, origin: "planner", plan: undefined, partialPlan: shown };
}

/** A design to be planned anew, in which only the pins and the settings stay. */
export function withoutEdits({ settings, pins }: Design): Design {
  return { ...freshDesign(settings), pins };
}

export function withEmptyPlan({ settings, pins }: Design): Design {
  return { settings, pins, origin: "edited", placed: [], plan: { buildings: {} } };
}
