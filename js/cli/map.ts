import { readScene } from "../draw/scene";
import { drawText, type Painter } from "../draw/text";
import type { PlanLike, RoomLike } from "../entries/index";
import { printable, type Style, type Stylist } from "./terminal";

const STYLES: Partial<Record<Parameters<Painter>[1], Style>> = {
  wall: "grey",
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

/** What `planToText` gives, in colour, and with any other title. */
export function drawMap(room: RoomLike, plan: PlanLike, style: Stylist, title?: string): string {
  const scene = readScene(room, plan, undefined);
  return drawText({ ...scene, title: printable(title ?? scene.title) }, (text, kind) =>
    kind === "plain" || kind === "road" ? text : style(text, STYLES[kind] ?? "bold"),
  );
}
