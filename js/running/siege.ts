import { costMatrixOf } from "../draw/plan-matrix";
import type { GameCostMatrix } from "../input/cost-matrix";
import { BLOCKED } from "../model/facts";
import type { Position } from "../model/geometry";
import type { NukeRampart } from "../model/runbook";
import { ask, type Occasion } from "./occasion";

export function findNukeRamparts(occasion: Occasion, nukes: readonly Position[]): NukeRampart[] {
  return ask(occasion, (exchange, about) =>
    exchange
      .unwrap(exchange.module.nukeRamparts(...about, exchange.sendPositions(nukes)))
      .map(({ at, hits }) => ({ ...at, hits })),
  );
}

export function makeSiegeMatrix(occasion: Occasion): GameCostMatrix {
  const underFire = ask(occasion, (exchange, about) =>
    exchange.positionsOf(exchange.unwrap(exchange.module.tilesUnderFire(...about))),
  );
  const matrix = costMatrixOf(occasion.plan, occasion.rcl);
  for (const { x, y } of underFire) matrix.set(x, y, BLOCKED);
  return matrix;
}
