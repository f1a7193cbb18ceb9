import type { StructureType } from "screeps-bastion";
import { STRUCTURE_TYPES } from "../../model/facts";
import { nounOf } from "../../model/structures";
import { setText } from "../shell/controls";
import { button, element, hint, row, toolGroup, wideSection } from "../shell/dom";

const TOOLS = {
  look: ["Look", "L", "Point at a tile, or tap it, to read what is there."],
  move: ["Move", "M", "Drag a structure, or click it and then its new tile. Two swap places."],
  add: ["Add", "A", "Click or drag to add the structure in the list. A again takes the next one."],
  erase: ["Erase", "E", "Click or drag to erase a building, or else a rampart, or else a road."],
  road: ["Road", "R", "Click or drag to paint roads. Start on one to erase them."],
  rampart: ["Rampart", "W", "Click or drag to paint ramparts. Start on one to erase them."],
  storage: [
    "Pin storage",
    "S",
    "Click where every search must put the storage. Click the pin to take it away.",
  ],
  spawn: [
    "Pin spawn",
    "P",
    "Click where every search must put a spawn. Click a pin to take it away.",
  ],
} as const;
export type Tool = keyof typeof TOOLS;

const NAMES = Object.keys(TOOLS) as Tool[];
const ADDABLE = STRUCTURE_TYPES.filter((type) => type !== "road" && type !== "rampart");

export interface EditActions {
  toolChanged: () => void;
  complete: () => void;
  redoRamparts: () => void;
  clearPlan: () => void;
  clearPins: () => void;
}

export function createEditPanel(actions: EditActions) {
  const choices = NAMES.map((value) => ({
    value,
    label: TOOLS[value][0],
    title: `Key ${TOOLS[value][1]}`,
  }));
  const tools = toolGroup<Tool>("Tool", choices, (tool) => choose(tool));
  const types = element("select", { ariaLabel: "Structure to add", onchange: () => choose("add") });
  types.append(...ADDABLE.map((type) => new Option(nounOf(type), type)));
  const toolHint = Object.assign(hint(TOOLS.look[2]), { role: "note", ariaLive: "polite" });
  const complete = button(
    "Complete my plan",
    actions.complete,
    "Keeps what you placed, and plans the rest. Key C",
  );
  const ramparts = button(
    "Redo the ramparts",
    actions.redoRamparts,
    "Cuts anew around what is there",
  );
  const clearPlan = button(
    "Clear the plan",
    actions.clearPlan,
    "Start from the empty room. The pins stay",
  );
  const clearPins = button("Clear pins", actions.clearPins, "Delete");

  /** Shows why the last edit was not made, or else what the tool does. */
  function showHint(refusal?: string): void {
    setText(toolHint, refusal ?? TOOLS[tools.value][2]);
    toolHint.classList.toggle("problem", refusal !== undefined);
  }

  function choose(tool: Tool): void {
    tools.value = tool;
    showHint();
    actions.toolChanged();
  }

  return {
    element: wideSection(
      "Edit",
      tools.element,
      row(types, complete, ramparts, clearPlan, clearPins),
      toolHint,
    ),
    showHint,
    get tool(): Tool {
      return tools.value;
    },
    get type(): StructureType {
      return ADDABLE[types.selectedIndex];
    },
    /** Says whether the key is one of this panel's. */
    press(key: string): boolean {
      const tool = NAMES.find((name) => TOOLS[name][1] === key.toUpperCase());
      if (tool === "add" && tools.value === "add")
        types.selectedIndex = (types.selectedIndex + 1) % ADDABLE.length;
      if (tool) choose(tool);
      else if (key.toUpperCase() === "C") complete.click();
      else if (key === "Delete" || key === "Backspace") clearPins.click();
      else return false;
      return true;
    },
    show(state: { isByHand: boolean; hasPlan: boolean; hasPins: boolean }): void {
      complete.disabled = !state.isByHand;
      ramparts.disabled = clearPlan.disabled = !state.hasPlan;
      clearPins.disabled = !state.hasPins;
    },
  };
}
