import { costMatrixOf } from "../draw/plan-matrix";
import type { GameCostMatrix } from "../input/cost-matrix";
import { BLOCKED } from "../model/facts";
import type { Position } from "../model/geometry";
import type { NukeRampart } from "../model/runbook";
import { ask, type PlanAtLevel } from "./plan-at-level";

export function findNukeRamparts(base: PlanAtLevel, nukes: readonly Position[]): NukeRampart[] {
  return ask(base, (exchange, about) =>
    exchange
      .unwrap(exchange.module.nukeRamparts(...about, exchange.sendPositions(nukes)))
      .map(({ at, hits }) => ({ ...at, hits })),
  );
}

export function makeSiegeMatrix(base: PlanAtLevel): GameCostMatrix {
  const underFire = ask(base, (exchange, about) =>
    exchange.positionsOf(exchange.unwrap(exchange.module.tilesUnderFire(...about))),
  );
  const matrix = costMatrixOf(base.plan, base.rcl);
  for (const { x, y } of underFire) matrix.set(x, y, BLOCKED);
  return matrix;
}
