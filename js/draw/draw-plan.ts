import { readPartialPlan } from "../input/plan";
import { readOptions } from "../input/values";
import type { PlanLike } from "../model/plan";
import { NOTE_OPTIONS, type NoteOptions, readNotes } from "./notes";
import { paintLayers, paintNotes } from "./painter";
import { type DrawOptions, layersOfPlan, readShownLevel } from "./scene";
import { checkVisual, penOn, readOpacity, type VisualLike } from "./visual";

export interface DrawPlanOptions extends DrawOptions, NoteOptions {
  /** The opacity, from 0 to 1. The default is 0.7, which lets what stands show through. */
  opacity?: number;
}

const DEFAULT_OPACITY = 0.7;

/** Draws a plan from any tool on a `RoomVisual`, for this tick. */
export function drawPlan(plan: PlanLike, visual: VisualLike, options?: DrawPlanOptions): void {
  const given = readOptions(options, ["rcl", "opacity", ...NOTE_OPTIONS]);
  const layers = layersOfPlan(readPartialPlan(plan), readShownLevel(given.rcl));
  const notes = readNotes(given);
  const pen = penOn(visual, readOpacity(given.opacity, DEFAULT_OPACITY));
  if (notes.labels.length > 0) checkVisual(visual, ["text"]);
  paintLayers(pen, layers);
  paintNotes(pen, notes);
}
