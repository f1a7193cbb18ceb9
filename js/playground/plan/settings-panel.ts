// The controls whose change starts a new search.

import { FIGURES } from "../../model/facts";
import { shownFigures } from "../../model/figures";
import { HIGHEST_PRIORITY, SEEDS, type Settings, type Switch } from "../document/settings";
import { button, checkbox, element, hint, row, section, slider, toolGroup } from "../shell/dom";
import { labelOf } from "./result-panel";

/** The other sliders are folded away, so that the panel fits a laptop's screen. */
const SLIDERS_SHOWN = 5;
const PRIORITY_RANGE = { min: 0, max: HIGHEST_PRIORITY, step: 0.25, value: 1 };
const EFFORTS = [
  { value: "quick", label: "Quick" },
  { value: "normal", label: "Normal" },
  { value: "thorough", label: "Thorough" },
] as const;
const SWITCHES: readonly [Switch, label: string, meaning: string][] = [
  ["fastFiller", "Fast filler", "A block of spawns and extensions that standing creeps fill"],
  ["controller", "Enclose controller", "The controller is inside the perimeter"],
  ["nukeSpacing", "Nuke spacing", "No nuke hits two spawns"],
  ["sources", "Enclose sources", "The sources are inside the perimeter"],
  ["walls", "Built walls", "Constructed walls where no defender needs to stand"],
  ["exitRoads", "Exit roads", "A road to the exits of each side"],
  [
    "keyRamparts",
    "Key ramparts",
    "A rampart on each spawn and tower, the storage and the terminal",
  ],
  ["fortify", "Fortify", "For war: the controller inside, a second layer, and key ramparts"],
  ["sourceExtensions", "Source extensions", "Extensions beside the miners, who fill them"],
  ["remotes", "Site for remotes", "The remote mines of a world count in where the base goes"],
];

export function createSettingsPanel(
  current: () => Settings,
  change: (part: Partial<Settings>) => void,
) {
  // One slider serves both counts of ramparts.
  const names = shownFigures().filter((name) => name !== "built");
  const priorities = names.map((name) => {
    const onChange = (value: number) =>
      change({ priorities: { ...current().priorities, [name]: value } });
    const control = slider(labelOf(name), { ...PRIORITY_RANGE, onChange });
    control.element.title = FIGURES[name].meaning;
    return control;
  });
  const switches = SWITCHES.map(([name, label, meaning]) =>
    checkbox(
      label,
      (isOn) => change({ switches: { ...current().switches, [name]: isOn } }),
      meaning,
    ),
  );
  const effort = toolGroup<Settings["effort"]>("Effort", EFFORTS, (effort) => change({ effort }));
  const seed = element("input", {
    type: "number",
    required: true,
    min: "0",
    max: String(SEEDS - 1),
  });
  const note = hint("");
  seed.onchange = () => {
    if (seed.validity.valid) return change({ seed: seed.valueAsNumber });
    seed.valueAsNumber = current().seed;
    note.textContent = `A seed is a whole number from 0 to ${SEEDS - 1}.`;
  };
  let shown: Settings | undefined;
  const nextSeed = () => change({ seed: (current().seed + 1) % SEEDS });
  const sliders = priorities.map((control) => control.element);
  return {
    nextSeed,
    sections: [
      section(
        "Priorities",
        ...sliders.slice(0, SLIDERS_SHOWN),
        element("details", {}, element("summary", {}, "More"), ...sliders.slice(SLIDERS_SHOWN)),
      ),
      section(
        "Search",
        effort.element,
        row(element("label", {}, "Seed ", seed), button("Next seed", nextSeed, "N")),
        element("div", { className: "switches" }, ...switches.map((control) => control.element)),
        note,
      ),
    ],
    show(
      settings: Settings,
      { isByHand, hasWorld }: { isByHand: boolean; hasWorld: boolean },
    ): void {
      note.textContent = isByHand
        ? 'These apply to "Complete my plan" and "Plan this room instead".'
        : "";
      switches[SWITCHES.findIndex(([name]) => name === "remotes")].element.hidden = !hasWorld;
      names.forEach((name, index) => (priorities[index].value = settings.priorities[name]));
      SWITCHES.forEach(
        ([name], index) => (switches[index].value = settings.switches[name] ?? false),
      );
      effort.value = settings.effort;
      // A search that ends must not take away what is being typed.
      if (settings !== shown) seed.valueAsNumber = settings.seed;
      shown = settings;
    },
  };
}
