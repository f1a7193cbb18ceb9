// The figures, the state of the search, and the faults of an opened plan.

import type { Fault, PlanFigures } from "screeps-bastion";
import { FIGURES } from "../../model/facts";
import { type FigureName, shownFigures } from "../../model/figures";
import { button, element, wideSection } from "../shell/dom";
import type { Failure } from "./search";

export const labelOf = (name: FigureName) => name[0].toUpperCase() + name.slice(1);

export interface Result {
  figures?: PlanFigures;
  progress: number;
  /** Set once a search is done. */
  elapsedMs?: number;
  failure?: Failure;
  /** Set for an opened plan. */
  faults?: readonly Fault[];
}

function statusOf({ elapsedMs, failure, faults }: Result): string {
  if (failure?.code === "NO_FIT") {
    return `No base fits: ${failure.message}. Undo, take away a pin or an option, or try another room.`;
  }
  if (failure) return `Cannot plan: ${failure.message}.`;
  if (faults)
    return `The opened plan has ${faults.length || "no"} fault${faults.length === 1 ? "" : "s"}.`;
  return elapsedMs === undefined ? "Planning…" : `Planned in ${(elapsedMs / 1000).toFixed(2)} s.`;
}

export function createResultPanel(replan: () => void) {
  const names = shownFigures();
  const values = names.map((name) => element("dd", { id: `figure-${name}` }));
  const cards = names.map((name, index) => {
    const { unit, meaning } = FIGURES[name];
    const parts = [element("dt", {}, labelOf(name)), values[index]];
    return element("div", { title: `${meaning} (${unit})` }, ...parts);
  });
  const bar = element("progress", { ariaLabel: "Planning" });
  const status = element("p", { role: "status" });
  const replanButton = button("Plan this room instead", replan);
  const faultList = element("ul", { className: "faults", ariaLabel: "Faults", tabIndex: 0 });
  return {
    element: wideSection(
      "Figures at level 8",
      element("dl", { className: "figures dense" }, ...cards),
      element("div", { className: "status" }, status, bar, replanButton),
      faultList,
    ),
    show(result: Result): void {
      const { figures, progress, failure, faults } = result;
      names.forEach((name, index) => (values[index].textContent = String(figures?.[name] ?? "–")));
      const text = statusOf(result);
      if (status.textContent !== text) status.textContent = text;
      status.className = failure ? "problem" : "";
      bar.value = progress;
      bar.hidden = Boolean(failure ?? faults);
      replanButton.hidden = !faults;
      faultList.hidden = !faults?.length;
      faultList.replaceChildren(
        ...(faults ?? []).map(({ rule, message }) =>
          element("li", {}, element("b", {}, rule), ` ${message}`),
        ),
      );
    },
  };
}
