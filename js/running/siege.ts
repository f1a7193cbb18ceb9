import { costMatrixOf } from "../draw/plan-matrix";
import type { GameCostMatrix } from "../input/cost-matrix";
import { BLOCKED } from "../model/facts";
import type { Position } from "../model/geometry";
import type { PartialPlan } from "../model/plan";
import type { NukeRampart } from "../model/runbook";
import { ask, type PlanAtLevel } from "./plan-at-level";

export function findNukeRamparts(base: PlanAtLevel, nukes: readonly Position[]): NukeRampart[] {
  return ask(base, (exchange, about) =>
    exchange
      .unwrap(exchange.module.nukeRamparts(...about, exchange.sendPositions(nukes)))
      .map(({ at, hits }) => ({ ...at, hits })),
  );
}

/** `walked` is the part of the plan on which creeps may be sent. */
export function makeSiegeMatrix(base: PlanAtLevel, walked: PartialPlan): GameCostMatrix {
  const underFire = ask(base, (exchange, about) =>
    exchange.positionsOf(exchange.unwrap(exchange.module.tilesUnderFire(...about))),
  );
  const matrix = costMatrixOf(walked, base.rcl);
  for (const { x, y } of underFire) matrix.set(x, y, BLOCKED);
  return matrix;
}
