// The figures, the state of the search, and the faults and advice.

import type { Audit, Finding, PlanFigures } from "screeps-bastion";
import { FIGURES } from "../../model/facts";
import { type FigureName, shownFigures } from "../../model/figures";
import { atFault } from "../../runtime/exchange";
import type { Design } from "../document/design";
import { counted, setText } from "../shell/controls";
import { button, element, wideSection } from "../shell/dom";
import type { Failure } from "./search";
import { reworded, ruleLabel } from "./wording";

export const labelOf = (name: FigureName) => name[0].toUpperCase() + name.slice(1);

export interface Result {
  design: Design;
  figures?: PlanFigures;
  /** The audit is missing while a search runs. */
  audit?: Audit;
  progress: number;
  /** The time of the search, if it ran since the page was loaded. */
  elapsedMs?: number;
  failure?: Failure;
}

const SUBJECTS = {
  opened: "The opened plan",
  standing: "What stands in the room",
  edited: "Your plan",
};

function statusOf({ design, audit, elapsedMs, failure }: Result): string {
  if (failure?.code === "NO_FIT")
    return `No base fits: ${reworded(failure.message)}. Undo, take away a pin or a setting, or try another room.`;
  if (failure) return `Cannot plan: ${reworded(failure.message)}.`;
  if (!audit) return "Planning…";
  if (design.origin === "planner")
    return elapsedMs === undefined
      ? "Planned earlier."
      : `Planned in ${(elapsedMs / 1000).toFixed(2)} s.`;
  const { length } = audit.faults;
  const verdict = `${SUBJECTS[design.origin]} has ${length > 0 ? counted(length, "fault") : "no faults"}.`;
  return audit.lacksRamparts ? `${verdict} The figures count the ramparts that it lacks.` : verdict;
}

function notesOn({ design, audit }: Result): string[] {
  const spawns = design.pins.filter(({ structureType }) => structureType === "spawn").length;
  return [
    audit?.lacksLevels &&
      design.origin === "opened" &&
      "The plan has no levels, so it is shown with the planner's.",
    design.origin === "standing" &&
      spawns > 0 &&
      `Every search plans around its ${counted(spawns, "spawn")}, pinned here.`,
  ].filter((note) => typeof note === "string");
}

function listOf(label: string, className: string) {
  const list = element("ul", { className, ariaLabel: label });
  return {
    list,
    show(items: (Finding | string)[]): void {
      list.hidden = items.length === 0;
      list.replaceChildren(
        ...items.map((item) =>
          typeof item === "string"
            ? element("li", {}, item)
            : element(
                "li",
                {},
                element("b", {}, ruleLabel(item.rule)),
                ` ${reworded(item.message)}${atFault(item.positions)}`,
              ),
        ),
      );
    },
  };
}

function createCard(name: FigureName) {
  const { unit, meaning, better } = FIGURES[name];
  const value = element("dd", { id: `figure-${name}` });
  const earlier = element("dd", { id: `before-${name}` });
  return {
    element: element(
      "div",
      { title: `${meaning} (${unit})` },
      element("dt", {}, labelOf(name)),
      value,
      earlier,
    ),
    show({ figures, design }: Result): void {
      const [now, before] = [figures?.[name], design.earlierFigures?.[name]];
      const hasChanged = figures && before != null && before !== now;
      const isBetter = hasChanged && now != null && now < before === (better === "less");
      setText(value, String(now ?? "–"));
      setText(earlier, hasChanged ? `was ${before}` : "");
      earlier.className = `before ${isBetter ? "better" : "worse"}`;
    },
  };
}

export function createResultPanel(replan: () => void) {
  const cards = shownFigures().map(createCard);
  const bar = element("progress", { ariaLabel: "Planning" });
  const status = element("p", { role: "status" });
  const replanButton = button(
    "Plan this room instead",
    replan,
    "Only the pins and the settings stay",
  );
  const [faults, notes, advice] = [
    listOf("Faults", "faults"),
    listOf("Notes", "hint"),
    listOf("Advice", "advice"),
  ];
  const findings = element(
    "div",
    { className: "findings", tabIndex: 0 },
    faults.list,
    notes.list,
    advice.list,
  );
  return {
    element: wideSection(
      "Figures at level 8",
      element("dl", { className: "figures dense" }, ...cards.map((card) => card.element)),
      element("div", { className: "status" }, status, bar, replanButton),
      findings,
    ),
    show(result: Result): void {
      const { design, progress, failure, audit } = result;
      for (const card of cards) card.show(result);
      setText(status, statusOf(result));
      status.className = failure ? "problem" : "";
      bar.value = progress;
      bar.hidden = Boolean(failure ?? audit);
      replanButton.hidden = design.origin === "planner" && !design.partialPlan;
      faults.show(audit?.faults ?? []);
      notes.show(notesOn(result));
      advice.show(audit?.advice ?? []);
      findings.hidden = [faults, notes, advice].every(({ list }) => list.hidden);
    },
  };
}
