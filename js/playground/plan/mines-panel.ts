// The list of a colony's mines.

import type { PlanLike, Position } from "screeps-bastion";
import { summaryOf } from "../../draw/draw-remotes";
import type { FileRoom, FileWorldRoom } from "../../formats";
import { button, type Child, element, wideSection } from "../shell/dom";
import { messageOf } from "../shell/notice";
import { type Colony, colonyOf, placeOf } from "./colony";

const HEADINGS = ["Mine", "Source", "Steps", "CARRY parts", "Energy a tick"];

const rowOf = (cell: "th" | "td", contents: Child[]) =>
  element("tr", {}, ...contents.map((content) => element(cell, {}, content)));

/** `goTo` is given a mine's place on the board, when the player asks to see it. */
export function createMinesPanel(goTo: (place: Position) => void) {
  const summary = element("p");
  const table = element("table", { ariaLabel: "Mines" });
  const section = Object.assign(wideSection("Colony", summary, table), { hidden: true });
  let shown: { plan: PlanLike; colony?: Colony } | undefined;

  function list({ home, remotes }: Colony): void {
    summary.textContent = summaryOf(remotes);
    const rows = remotes.sources.map((source, index) =>
      rowOf("td", [
        String(index + 1),
        button(
          `${source.room} ${source.x}, ${source.y}`,
          () => goTo(placeOf(home, source.room, source)),
          "Show it on the board",
        ),
        String(source.distance),
        String(source.carryParts),
        source.net.toFixed(1),
      ]),
    );
    table.replaceChildren(rowOf("th", HEADINGS), ...rows);
  }

  return {
    element: section,
    /** Lists the plan's mines, and gives its colony. Without a plan, the list is hidden. */
    show(
      room: FileRoom,
      plan: PlanLike | undefined,
      world: readonly FileWorldRoom[],
    ): Colony | undefined {
      const wasHidden = section.hidden;
      section.hidden = !plan;
      if (plan && wasHidden)
        requestAnimationFrame(() => section.scrollIntoView({ block: "nearest" }));
      if (!plan || plan === shown?.plan) return plan && shown?.colony;
      shown = { plan };
      try {
        list((shown.colony = colonyOf(room, plan, world)));
      } catch (error) {
        summary.textContent = `Cannot plan the mines: ${messageOf(error)}`;
        table.replaceChildren();
      }
      summary.className = shown.colony ? "" : "problem";
      return shown.colony;
    },
  };
}
