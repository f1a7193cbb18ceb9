// Audits and reworks a plan that somebody changes by hand.

import { STRUCTURE_TYPES } from "../model/facts";
import type { PlanFigures } from "../model/figures";
import type { Position } from "../model/geometry";
import type { Plan, PartialPlan } from "../model/plan";
import { countedStructures } from "../model/structures";
import type { PlannerExchange } from "../runtime/planner-module";
import type * as Wire from "../wasm/planner";
import { ask, type Finding } from "./judge";
import type { Problem } from "./problem";
import { figuresOf, planOf } from "./wire";

/** A connected stretch on which the perimeter lacks ramparts. */
export interface Gap {
  positions: Position[];
  /** A shortest walk from an exit through it to a structure, or to the controller. */
  way: Position[];
}

/** What is wrong with a plan, with each cause once and without what only follows from it. */
export interface Audit {
  gaps: Gap[];
  /** Whether some structure has no `rcl`. */
  lacksLevels: boolean;
  /** Whether the perimeter is open, so that the rest is judged with ramparts that the plan lacks. */
  lacksRamparts: boolean;
  /** An open perimeter comes first. The others are those that remain once it is closed. */
  faults: Finding[];
  advice: Finding[];
  /** The figures that the plan has once its perimeter is closed. */
  figures: PlanFigures;
}

function findingOf(exchange: PlannerExchange, fault: Wire.Finding): Finding {
  const { rule, message, structure } = fault;
  const positions = exchange.positionsOf(fault.positions);
  const structureType = STRUCTURE_TYPES.find((type) => type === structure);
  if (!structureType) return { rule, message, positions };
  const subject = countedStructures(positions.length, structureType);
  return {
    rule,
    message: `${positions.length > 0 ? subject : structureType}: ${message}`,
    structureType,
    positions,
  };
}

/** A wrong count in numbers, with the structures that are too many. */
function withCount(finding: Finding, { options }: Problem, { buildings }: PartialPlan): Finding {
  const { rule, structureType: type } = finding;
  if (rule !== "counts" || !type) return finding;
  const { length } = buildings[type];
  const most = options.limits[type][options.limits[type].length - 1];
  if (length < most)
    return { ...finding, message: `${length} of ${countedStructures(most, type)}` };
  return {
    ...finding,
    message: `${countedStructures(length, type)}, but the limit is ${most}`,
    positions: buildings[type].slice(most).map(({ x, y }) => ({ x, y })),
  };
}

function gapFault({ positions, way }: Gap): Finding {
  const lacking = countedStructures(positions.length, "rampart");
  const message = `a gap of ${lacking}, through which attackers walk in`;
  return {
    rule: "sealed",
    message: `${message} from the exit at (${way[0].x}, ${way[0].y})`,
    positions,
  };
}

export function audit(problem: Problem, plan: PartialPlan): Audit {
  return ask(problem, plan, (exchange, about) => {
    const found = exchange.unwrap(exchange.module.auditPlan(...about));
    const gaps = found.gaps.map(({ tiles, way }) => ({
      positions: exchange.positionsOf(tiles),
      way: exchange.positionsOf(way),
    }));
    const open = found.lacksBarriers
      ? [{ rule: "sealed", message: "the plan has no ramparts", positions: [] }]
      : gaps.map(gapFault);
    const faults = found.faults.map((fault) =>
      withCount(findingOf(exchange, fault), problem, plan),
    );
    return {
      gaps,
      lacksLevels: found.lacksLevels,
      lacksRamparts: open.length > 0,
      faults: [...open, ...faults],
      advice: found.advice.map((each) => findingOf(exchange, each)),
      figures: figuresOf(found.figures),
    };
  });
}

/** A plan whose structures may leave it without some of its spots. */
export type Reworked = Pick<Plan, "name" | "buildings" | "figures"> & {
  spots?: Partial<Plan["spots"]>;
  inputLabs?: Position[];
};

/** The result has no spots where `plan` has none. */
export function rework(
  job: "mendPlan" | "redoRamparts",
  problem: Problem,
  plan: PartialPlan,
): Reworked {
  const { spots, inputLabs, ...rest } = ask(problem, plan, (exchange, about) =>
    planOf(exchange, exchange.unwrap(exchange.module[job](...about))),
  );
  const { hub, ...others } = spots as Partial<Plan["spots"]>;
  const hasSpots = Object.values(plan.spots).some((spot) =>
    Array.isArray(spot) ? spot.length > 0 : spot,
  );
  return {
    ...(plan.name !== undefined && { name: plan.name }),
    ...rest,
    ...(hasSpots && { spots: { ...(hub && { hub }), ...others } }),
    ...(inputLabs.length > 0 && { inputLabs }),
  };
}
