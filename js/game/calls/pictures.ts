// The public calls that picture a plan, in a live room or a plain one.

import { NOTE_OPTIONS, type NoteOptions } from "../../draw/notes";
import { type DrawOptions, readScene } from "../../draw/scene";
import { drawSvg } from "../../draw/svg";
import { drawText } from "../../draw/text";
import type { PlanLike } from "../../model/plan";
import { plainRoomOf, type RoomLike } from "../rooms";

/** A picture of a plan from any tool in its room, with its figures and a legend. */
export function planToSvg(
  room: RoomLike,
  plan: PlanLike,
  options?: DrawOptions & NoteOptions,
): string {
  return drawSvg(readScene(plainRoomOf(room), plan, options, NOTE_OPTIONS));
}

/** A map of a plan from any tool, two characters a tile, with a legend and its figures. */
export function planToText(room: RoomLike, plan: PlanLike, options?: DrawOptions): string {
  return drawText(readScene(plainRoomOf(room), plan, options));
}
