// Reads what bindings/planner/reply.cpp writes.

import type { PlannerExchange } from "../runtime/planner-module";
import { NO_WAY } from "../wasm/facts";
import type { Figures, Plan } from "./plan";
import { byStructure } from "./values";

export function receiveFigures(reply: PlannerExchange): Figures {
  const ramparts = reply.integer();
  const refillTicks = reply.integer();
  const refillCount = reply.integer();
  const haul = reply.integer();
  return {
    ramparts,
    refill: refillCount === 0 ? null : Number((refillTicks / refillCount).toFixed(2)),
    haul: haul === NO_WAY ? null : haul,
    towers: reply.integer(),
    upkeep: reply.integer() / 1000,
  };
}

export function receiveBuildings(reply: PlannerExchange): Plan["buildings"] {
  const building = () => ({ x: reply.integer(), y: reply.integer(), rcl: reply.integer() });
  return byStructure(() => reply.list(building));
}

export function receivePlan(reply: PlannerExchange, name: string | undefined): Plan {
  return {
    ...(name === undefined ? {} : { name }),
    buildings: receiveBuildings(reply),
    spots: {
      hub: reply.positions()[0],
      miners: reply.positions(),
      mineralMiner: reply.positions()[0] ?? null,
      upgraders: reply.positions(),
      fillers: reply.positions(),
    },
    inputLabs: reply.positions(),
    figures: receiveFigures(reply),
  };
}
