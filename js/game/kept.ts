import { type Position, ROOM_SIDE } from "../geometry";
import { WALL_BIT } from "../input/board";
import type { BuildingsLike } from "../plan/plan";
import { type LiveRoom, sitesIn, structuresIn } from "./live-room";

const LAST = ROOM_SIDE - 1;

/** The game's own walls, around novice areas, stand on and beside exits, where no player's can. */
function isNearExit({ x, y }: Position, terrain: Uint8Array): boolean {
  for (let j = Math.max(y - 1, 0); j <= Math.min(y + 1, LAST); j++) {
    for (let i = Math.max(x - 1, 0); i <= Math.min(x + 1, LAST); i++) {
      const isOnBorder = i === 0 || j === 0 || i === LAST || j === LAST;
      if (isOnBorder && (terrain[j * ROOM_SIDE + i] & WALL_BIT) === 0) return true;
    }
  }
  return false;
}

/** The player's spawns, also as sites, storage and terminal, and every constructed wall. */
export function keptByDefault(room: LiveRoom, terrain: Uint8Array): BuildingsLike {
  const structures = structuresIn(room);
  const tilesOf = (type: string, among = structures) =>
    among
      .filter(
        ({ structureType, my }) => structureType === type && (my ?? type === "constructedWall"),
      )
      .map(({ pos: { x, y } }) => ({ x, y }));
  const isOpen = ({ x, y }: Position) => (terrain[y * ROOM_SIDE + x] & WALL_BIT) === 0;
  return {
    spawn: [...tilesOf("spawn"), ...tilesOf("spawn", sitesIn(room))],
    storage: tilesOf("storage"),
    terminal: tilesOf("terminal"),
    constructedWall: tilesOf("constructedWall").filter(
      (at) => isOpen(at) && !isNearExit(at, terrain),
    ),
  };
}
