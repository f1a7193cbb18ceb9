// Screeps Arena's `Visual`, which takes positions where a `RoomVisual` takes x and y.

import { isObject } from "../input/values";
import type { Position } from "../model/geometry";
import type { Paint } from "./shapes";
import type { VisualLike } from "./visual";

/** What this package uses of it. */
export interface ArenaVisualLike {
  rect(topLeft: Position, width: number, height: number, style: Paint): unknown;
  text(text: string, at: Position, style: { font: number }): unknown;
}

/** Arena's `Visual` has a layer, is persistent or not, and tells its `size()`. A `RoomVisual` has none of those. */
export function isArenaVisual(visual: unknown): visual is ArenaVisualLike {
  if (!isObject(visual) || "getSize" in visual || "roomName" in visual) return false;
  return "layer" in visual || "persistent" in visual || typeof visual.size === "function";
}

export function asRoomVisual(visual: ArenaVisualLike): Pick<VisualLike, "rect" | "text"> {
  return {
    rect: (x, y, width, height, style) => visual.rect({ x, y }, width, height, style),
    text: (text, x, y, style) => visual.text(text, { x, y }, style),
  };
}
