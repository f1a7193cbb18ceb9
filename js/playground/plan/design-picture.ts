// Audits a design, and gathers all that the Plan tab's board shows of it.

import {
  assignLevels,
  type Audit,
  auditPlan,
  fillRoute,
  type PlanLike,
  runbook,
} from "screeps-bastion";
import { readNotes } from "../../draw/notes";
import { readScene } from "../../draw/scene";
import type { FileRoom } from "../../formats";
import { auditOptionsOf, type Design } from "../document/design";
import { messageOf } from "../shell/notice";
import { structuresOf } from "./edits";
import type { Picture } from "./picture";
import { rolesOf } from "./roles";
import type { Failure } from "./search";
import type { createViewPanel } from "./view-panel";

export interface AuditedPlan {
  /** The design's plan, with a level for each structure. */
  plan: PlanLike | undefined;
  audit?: Audit;
  failure?: Failure;
}

const audited = new WeakMap<Design, AuditedPlan>();

function auditUncached(room: FileRoom, design: Design): AuditedPlan {
  const { plan } = design;
  if (!plan) return { plan };
  try {
    const options = auditOptionsOf(design);
    const audit = auditPlan(room, plan, options);
    return { audit, plan: audit.lacksLevels ? assignLevels(room, plan, options) : plan };
  } catch (error) {
    return { plan, failure: { message: messageOf(error), positions: [] } };
  }
}

export function auditDesign(room: FileRoom, design: Design): AuditedPlan {
  const result = audited.get(design) ?? auditUncached(room, design);
  audited.set(design, result);
  return result;
}

export function pictureOf(
  room: FileRoom,
  design: Design,
  { plan = { buildings: {} }, audit, failure }: AuditedPlan,
  view: ReturnType<typeof createViewPanel>,
): Omit<Picture, "held"> {
  const rcl = view.level.value;
  const { terrain, layers } = readScene(room, plan, { rcl });
  const structures = structuresOf(plan, design.placed).filter(
    (structure) => (structure.rcl ?? 0) <= rcl,
  );
  const overlay = view.overlay.value;
  const field = overlay?.measure(terrain, layers);
  const operations = audit && runbook(room, plan, { rcl });
  const failureFinding = failure && {
    rule: "stop",
    message: "it stops the plan",
    positions: failure.positions,
  };
  return {
    terrain,
    layers,
    structures,
    roleOf: operations ? rolesOf(plan, operations) : () => undefined,
    newAtLevel: view.marks.value ? structures.filter((structure) => structure.rcl === rcl) : [],
    notes: readNotes({
      route: operations && view.route.value ? fillRoute(room, plan, { rcl }) : undefined,
      roles: view.roles.value ? operations : undefined,
      sections: view.sections.value ? operations?.sections : undefined,
    }),
    heat: overlay && field && { field, meaning: overlay.meaning },
    pins: design.pins,
    gaps: audit?.gaps ?? [],
    faults: failureFinding ? [failureFinding] : (audit?.faults ?? []),
    advice: audit?.advice ?? [],
  };
}
