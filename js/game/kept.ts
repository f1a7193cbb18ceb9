import type { Position } from "../model/geometry";
import type { BuildingsLike } from "../model/plan";
import { suitsGround } from "../model/rules";
import { type LiveRoom, sitesIn, structuresIn } from "./live-room";

/** The player's spawns, also as sites, storage and terminal, and every constructed wall. */
export function keptByDefault(room: LiveRoom): BuildingsLike {
  const structures = structuresIn(room);
  const tilesOf = (type: string, among = structures) =>
    among
      .filter(
        ({ structureType, my }) => structureType === type && (my ?? type === "constructedWall"),
      )
      .map(({ pos: { x, y } }) => ({ x, y }));
  const terrain = room.getTerrain();
  // The game's own walls, around novice areas, stand on and beside exits, where no player's can.
  const isPlayers = (at: Position) =>
    suitsGround({ structureType: "constructedWall", ...at }, terrain, []);
  return {
    spawn: [...tilesOf("spawn"), ...tilesOf("spawn", sitesIn(room))],
    storage: tilesOf("storage"),
    terminal: tilesOf("terminal"),
    constructedWall: tilesOf("constructedWall").filter(isPlayers),
  };
}
