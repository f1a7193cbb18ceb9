// From one design to the next. `shown` is the plan on the board, which may be a search's best so far.

import { mendPlan, type PlanLike, redoRamparts, type Site } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import {
  type Design,
  freshDesign,
  isAmong,
  isSameTile,
  judgingOptionsOf,
  MOST_SPAWNS,
  sitesOf,
} from "../document/design";
import { planOptionsOf, type Settings } from "../document/settings";
import { type Pieces, planOf, Refusal } from "./edits";

/** A plan that a search found is found anew. Any other stays until the player asks. */
function reconsidered(design: Design): Design {
  return design.origin === "planner" ? { ...design, plan: undefined } : design;
}

export function withSettings(design: Design, part: Partial<Settings>): Design {
  return reconsidered({ ...design, settings: { ...design.settings, ...part } });
}

export function withPins(design: Design, pins: readonly Site[]): Design {
  return reconsidered({ ...design, pins });
}

/** Takes away the pin on the tile if it is of this type, and else puts one there. */
export function withPinToggled(design: Design, pin: Site): Design {
  const others = design.pins.filter((other) => !isSameTile(other, pin));
  if (isAmong(design.pins, pin)) return withPins(design, others);
  const spawns = others.filter(({ structureType }) => structureType === "spawn");
  if (pin.structureType === "storage") return withPins(design, [...spawns, pin]);
  if (spawns.length >= MOST_SPAWNS)
    throw new Refusal(
      `A room has ${MOST_SPAWNS} spawns. Click a spawn's pin to take it away first.`,
    );
  return withPins(design, [...others, pin]);
}

/** A pin goes with the structure that stood on it. */
export function withPieces(
  room: FileRoom,
  design: Design,
  shown: PlanLike | undefined,
  pieces: Pieces,
): Design {
  const before = sitesOf(shown);
  const plan = planOf(pieces, shown);
  const edited: Design = {
    ...design,
    origin: "edited",
    plan,
    placed: pieces
      .filter(({ isPlaced }) => isPlaced)
      .map(({ structureType, x, y }) => ({ structureType, x, y })),
    pins: design.pins.filter((pin) => isAmong(pieces, pin) || !isAmong(before, pin)),
  };
  return { ...edited, plan: mendPlan(room, plan, judgingOptionsOf(edited)) };
}

export function withNewRamparts(room: FileRoom, design: Design, shown: PlanLike): Design {
  const placed = design.placed.filter(({ structureType }) => structureType !== "rampart");
  return {
    ...design,
    origin: "edited",
    placed,
    plan: redoRamparts(room, shown, planOptionsOf(design.settings)),
  };
}

export function completing(design: Design, shown: PlanLike): Design {
  return { ...design, origin: "planner", plan: undefined, draft: shown };
}

/** Only the pins and the settings stay. */
export function afresh({ settings, pins }: Design): Design {
  return { ...freshDesign(settings), pins };
}

export function emptied({ settings }: Design): Design {
  return { settings, pins: [], origin: "edited", placed: [], plan: { buildings: {} } };
}
