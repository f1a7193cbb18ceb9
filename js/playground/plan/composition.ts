// From a design to all that the Plan tab shows of it.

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
import { type Design, judgingOptionsOf } from "../document/design";
import { messageOf } from "../shell/notice";
import { piecesOf } from "./edits";
import type { Picture } from "./picture";
import { rolesOf } from "./roles";
import type { Failure } from "./search";
import type { createViewPanel } from "./view-panel";

export interface Judged {
  /** The design's plan, with a level for each structure. */
  plan: PlanLike | undefined;
  audit?: Audit;
  failure?: Failure;
}

const judged = new WeakMap<Design, Judged>();

function judgeAnew(room: FileRoom, design: Design): Judged {
  const { plan } = design;
  if (!plan) return { plan };
  try {
    const options = judgingOptionsOf(design);
    const audit = auditPlan(room, plan, options);
    return { audit, plan: audit.lacksLevels ? assignLevels(room, plan, options) : plan };
  } catch (error) {
    return { plan, failure: { message: messageOf(error), positions: [] } };
  }
}

export function judge(room: FileRoom, design: Design): Judged {
  const result = judged.get(design) ?? judgeAnew(room, design);
  judged.set(design, result);
  return result;
}

export function compose(
  room: FileRoom,
  design: Design,
  { plan = { buildings: {} }, audit, failure }: Judged,
  view: ReturnType<typeof createViewPanel>,
): Omit<Picture, "held"> {
  const rcl = view.level.value;
  const { terrain, layers } = readScene(room, plan, { rcl });
  const pieces = piecesOf(plan, design.placed).filter((piece) => (piece.rcl ?? 0) <= rcl);
  const overlay = view.overlay.value;
  const field = overlay?.measure(terrain, layers);
  const book = audit && runbook(room, plan, { rcl });
  const stop = failure && {
    rule: "stop",
    message: "it stops the plan",
    positions: failure.positions,
  };
  return {
    terrain,
    layers,
    pieces,
    roleOf: book ? rolesOf(plan, book) : () => undefined,
    fresh: view.marks.value ? pieces.filter((piece) => piece.rcl === rcl) : [],
    notes: readNotes({
      route: book && view.route.value ? fillRoute(room, plan, { rcl }) : undefined,
      roles: view.roles.value ? book : undefined,
      sections: view.sections.value ? book?.sections : undefined,
    }),
    heat: overlay && field && { field, meaning: overlay.meaning },
    pins: design.pins,
    gaps: audit?.gaps ?? [],
    faults: stop ? [stop] : (audit?.faults ?? []),
    advice: audit?.advice ?? [],
  };
}
