// The parts of a panel that the tabs for drawing have in common.

import type { Position } from "screeps-bastion";
import { type Choice, type Control, element, toolGroup } from "./dom";

export interface ToolBar<Tool> {
  control: Control<Tool>;
  /** Chooses the tool with this digit, and says whether there is one. */
  press(key: string): boolean;
}

/** Tools that the digits choose, from 1 on. `onChange` hears of clicks and keys alike. */
export function toolBar<Tool>(tools: readonly Choice<Tool>[], onChange: () => void): ToolBar<Tool> {
  const numbered = tools.map((tool, index) => ({ ...tool, label: `${index + 1} ${tool.label}` }));
  const control = toolGroup("Tool", numbered, onChange);
  return {
    control,
    press(key) {
      const tool = tools.find((_, index) => key === String(index + 1));
      if (!tool) return false;
      control.value = tool.value;
      onChange();
      return true;
    },
  };
}

/** Leaves a text that has not changed alone, so that a screen reader does not repeat it. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A row of large numbers. One that is left out shows as a dash. */
export class Figures<Label extends string> {
  readonly element = element("dl", { className: "figures" });
  private readonly values = new Map<Label, HTMLElement>();

  constructor(...labels: Label[]) {
    for (const label of labels) {
      const value = element("dd");
      this.values.set(label, value);
      this.element.append(element("div", {}, element("dt", {}, label), value));
    }
  }

  show(values: Partial<Record<Label, number | string>>): void {
    for (const [label, value] of this.values) setText(value, String(values[label] ?? "–"));
  }
}

/** Strokes a line through the middles of the tiles. */
export function strokeRoute(
  context: CanvasRenderingContext2D,
  tiles: readonly Position[],
  color: string,
  width: number,
): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineJoin = context.lineCap = "round";
  context.beginPath();
  for (const { x, y } of tiles) context.lineTo(x + 0.5, y + 0.5);
  context.stroke();
}
