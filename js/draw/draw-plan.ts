import { readPlanData } from "../input/plan";
import { readOptions } from "../input/values";
import type { PlanLike } from "../model/plan";
import { paintLayers } from "./painter";
import { type DrawOptions, layersOfPlan, readShownLevel } from "./scene";
import { penOn, readOpacity, type VisualLike } from "./visual";

export interface DrawPlanOptions extends DrawOptions {
  /** From 0 to 1. The default is 0.7, which lets what stands show through. */
  opacity?: number;
}

const DEFAULT_OPACITY = 0.7;

/** Draws a plan from any tool on a `RoomVisual`, for this tick. */
export function drawPlan(plan: PlanLike, visual: VisualLike, options?: DrawPlanOptions): void {
  const { rcl, opacity } = readOptions(options, ["rcl", "opacity"]);
  const layers = layersOfPlan(readPlanData(plan), readShownLevel(rcl));
  paintLayers(penOn(visual, readOpacity(opacity, DEFAULT_OPACITY)), layers);
}
