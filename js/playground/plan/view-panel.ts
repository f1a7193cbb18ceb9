// The controls that change the picture but not the plan, and the legend.

import type { Layer } from "../../draw/scene";
import { STRUCTURE_TYPES, TOP_LEVEL } from "../../model/facts";
import { countedStructures } from "../../model/structures";
import { setText } from "../shell/controls";
import { checkbox, element, hint, slider, toolGroup, wideSection } from "../shell/dom";
import { letterLegendItem, markLegendItem } from "../shell/painting";
import { type Overlay, OVERLAYS, paintField, rangeOf } from "./overlays";
import type { Picture } from "./picture";

const SCALE_STEPS = 16;
const ROLE_LETTERS = {
  B: "boost spot",
  P: "parking",
  D: "defenders' 2×2",
  S1: "source's container",
  "in 1": "source's link",
  M: "mineral's container",
};
const SECTION_LETTERS = { "×": "attackers' spot; the number is the towers' least damage on them" };

function colorScale(): HTMLElement {
  const size = { width: SCALE_STEPS, height: 1 };
  const canvas = element("canvas", { className: "scale", ariaHidden: "true", ...size });
  const context = canvas.getContext("2d");
  if (context) paintField(context, { ...size, get: (x) => x }, 1);
  return canvas;
}

function legendEntry({ mark, tiles }: Layer): HTMLElement {
  const item = markLegendItem(mark);
  item.append(" ", element("span", { className: "hint" }, String(tiles.length)));
  return item;
}

export function createViewPanel(onChange: () => void) {
  const marks = checkbox("Mark what is new", onChange, "At the level that is shown");
  const newStructures = Object.assign(hint(""), { ariaLabel: "New at this level" });
  function chooseLevel(value: number): void {
    [level.value, marks.value] = [value, true];
    onChange();
  }
  const level = slider("Level", { min: 1, max: TOP_LEVEL, value: TOP_LEVEL, onInput: chooseLevel });
  level.element.title = "The controller level. Keys 1 to 8";
  const overlay = toolGroup<Overlay | undefined>(
    "Overlay",
    [
      { value: undefined, label: "Off", title: "No overlay. Key O goes through them" },
      ...OVERLAYS.map((value) => ({ value, label: value.label, title: value.meaning })),
    ],
    onChange,
  );
  const zoom = checkbox("Zoom to the base", onChange, "Z");
  const route = checkbox("Fill route", onChange, "One filler's tour, with a colour for each trip");
  const roles = checkbox(
    "Roles",
    onChange,
    "What the links and containers are for, and where creeps stand",
  );
  const sections = checkbox(
    "Sections",
    onChange,
    "The perimeter's stretches, with the towers' damage on each",
  );
  const colony = checkbox(
    "Colony",
    onChange,
    "The remote mines and their roads, across the rooms of the world",
  );
  const switches = element(
    "div",
    { className: "row spaced" },
    ...[marks, zoom, route, roles, sections, colony].map((each) => each.element),
  );
  const scale = colorScale();
  const scaleLabel = element("p", { className: "hint key" });
  const legend = element("ul", { className: "legend" });
  return {
    level,
    overlay,
    zoom,
    route,
    roles,
    sections,
    marks,
    colony,
    chooseLevel,
    section: wideSection(
      "View",
      level.element,
      newStructures,
      switches,
      element("div", { className: "row" }, overlay.element, scaleLabel),
    ),
    legend,
    nextOverlay(): void {
      overlay.value = OVERLAYS[overlay.value ? OVERLAYS.indexOf(overlay.value) + 1 : 0];
    },
    show({ layers, heat, structures }: Picture): void {
      const newAtLevel = structures.filter(({ rcl }) => rcl === level.value);
      const counts = STRUCTURE_TYPES.flatMap((type) => {
        const { length } = newAtLevel.filter(({ structureType }) => structureType === type);
        return length > 0 ? countedStructures(length, type) : [];
      });
      setText(newStructures, `New at level ${level.value}: ${counts.join(", ") || "nothing"}.`);
      const letters = Object.entries({
        ...(roles.value && ROLE_LETTERS),
        ...(sections.value && SECTION_LETTERS),
      });
      legend.replaceChildren(
        ...layers.map(legendEntry),
        ...letters.map(([letter, label]) => letterLegendItem(letter, label)),
      );
      if (heat) {
        const [least, most] = rangeOf(heat.field);
        scaleLabel.replaceChildren(`${least}`, scale, `${most} ${heat.meaning}`);
      } else {
        scaleLabel.textContent = overlay.value ? "Nothing is built to measure from." : "";
      }
    },
  };
}
