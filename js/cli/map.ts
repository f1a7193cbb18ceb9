import { readScene } from "../draw/scene";
import { drawText, type Painter } from "../draw/text";
import type { PlanLike, RoomLike } from "../entries/index";
import { type Colors, printable } from "./terminal";

type Color = "gray" | "blue" | "green" | "yellow" | "red" | "magenta" | "cyan";

const COLORS: Partial<Record<Parameters<Painter>[1], Color>> = {
  wall: "gray",
  swamp: "blue",
  rampart: "green",
  constructedWall: "green",
  extension: "yellow",
  source: "yellow",
  tower: "red",
  lab: "magenta",
  inputLabs: "magenta",
  mineral: "magenta",
  spawn: "cyan",
  storage: "cyan",
  terminal: "cyan",
  controller: "cyan",
};

/** The map of `planToText`, in colour. `title` replaces the plan's own. */
export function drawMap(room: RoomLike, plan: PlanLike, colors: Colors, title?: string): string {
  const scene = readScene(room, plan, undefined);
  return drawText({ ...scene, title: printable(title ?? scene.title) }, (text, kind) =>
    kind === "plain" || kind === "road" ? text : colors[COLORS[kind] ?? "bold"](text),
  );
}
