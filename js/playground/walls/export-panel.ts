import type { Position, Region } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import { ROOM_SIDE } from "../../model/facts";
import { coordinatesOf } from "../../model/room-names";
import { button, row, wideSection } from "../shell/dom";
import { copy, copyCode, createExportStatus, download } from "../shell/export";
import type { CutSettings } from "./cut-result";
import type { Sketch } from "./sketch";

export interface Exportable {
  room: FileRoom;
  sketch: Sketch;
  settings: CutSettings;
  walls: Position[];
}

/** The runs of each row, with equal ones of successive rows merged. */
function regionsOf(mask: Uint8Array): Region[] {
  const regions: Region[] = [];
  for (let y = 0; y < ROOM_SIDE; y++) {
    for (const run of mask
      .subarray(y * ROOM_SIDE, (y + 1) * ROOM_SIDE)
      .join("")
      .matchAll(/[^0]+/g)) {
      const [left, right] = [run.index, run.index + run[0].length - 1];
      const above = regions.find(
        (other) => other.bottom === y - 1 && other.left === left && other.right === right,
      );
      if (above) above.bottom = y;
      else regions.push({ left, top: y, right, bottom: y });
    }
  }
  return regions;
}

/** An expression for a bot. The game has the terrain, unless it was painted on. */
function callFor({ room, sketch, settings }: Exportable): string {
  const digits = sketch.terrain.join("");
  const terrain =
    digits === room.terrain && room.name !== undefined && coordinatesOf(room.name)
      ? `Game.map.getRoomTerrain(${JSON.stringify(room.name)})`
      : `"${digits}"`;
  const [center, options] = [regionsOf(sketch.center), settings].map((value) =>
    JSON.stringify(value).replace(/"(\w+)":/g, "$1:"),
  );
  return `require("screeps-bastion").minCutWall(${terrain}, ${center}, ${options})`;
}

export function createExportPanel() {
  let content: Exportable | undefined;
  const status = createExportStatus();
  const action = (label: string, run: (exportable: Exportable) => string | Promise<string>) =>
    button(
      label,
      status.reporting(() => (content ? run(content) : "")),
    );
  const buttons = [
    action("Copy the ramparts", ({ walls }) => copy(JSON.stringify(walls))),
    action("Download the ramparts", ({ walls, room }) =>
      download(JSON.stringify(walls), room.name, "ramparts.json"),
    ),
    action("Copy the call", (exportable) => copyCode(callFor(exportable))),
    action("Download the call", (exportable) =>
      download(callFor(exportable), exportable.room.name, "cut.js"),
    ),
  ];
  return {
    element: wideSection("Export", row(...buttons), status.element),
    setContent(next: Exportable | undefined): void {
      content = next;
      status.clear();
      for (const each of buttons) each.disabled = !next;
    },
  };
}
