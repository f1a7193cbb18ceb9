// Reads what stands in a room into plain data.

import { type Ground, groundOf } from "../construction/ground";
import { isWall, keyOf, type Piece, type RoomContents } from "../construction/piece";
import { readPlaces } from "../input/lists";
import { readRoom } from "../input/room";
import { tileOf } from "../model/geometry";
import { isStructureType } from "../model/structures";
import {
  isLiveRoom,
  type LiveRoom,
  type LiveStructure,
  mineralsIn,
  sitesIn,
  structuresIn,
} from "./live-room";
import { plainRoomOf, type RoomLike } from "./rooms";

/** What the game does not tell of a room. */
export interface Provenance {
  /** The keys of the sites that we placed. */
  ourSites?: readonly number[];
  /** The tiles of the walls that count as a former owner's. */
  inheritedWalls?: ReadonlySet<number>;
}

/** The types that hold only a little energy, which is given up with them. */
const ENERGY_TANKS: readonly string[] = ["spawn", "extension", "tower", "link"];

export function holdsStock({ structureType, store, my }: LiveStructure): boolean {
  if (!store || ENERGY_TANKS.includes(structureType)) return false;
  // Nothing can be withdrawn from a nuker, so another player's load is of no use while it stands.
  if (structureType === "nuker" && my === false) return false;
  // A lab, a nuker or a power spawn may have no total, but every store lists what is in it.
  const amounts: unknown[] = [...(Object.values(store) as unknown[]), store.getUsedCapacity?.()];
  return amounts.some((amount) => typeof amount === "number" && amount > 0);
}

const isSpawning = ({ spawning, my }: LiveStructure) => !!spawning && my !== false;

/** Whether destroying it in this tick would lose resources or a creep. */
export const isInUse = (object: LiveStructure) => holdsStock(object) || isSpawning(object);

export function readGround(given: RoomLike): Ground {
  const room = readRoom(plainRoomOf(given));
  const minerals = isLiveRoom(given) ? mineralsIn(given) : room.mineral ? [room.mineral] : [];
  return groundOf(room, readPlaces(minerals, "the minerals"));
}

/** A structure or site as a piece. Undefined for what players cannot build, such as the controller. */
export function pieceOf({ structureType, pos, my }: LiveStructure): Piece | undefined {
  if (!isStructureType(structureType)) return undefined;
  return { structureType, x: pos.x, y: pos.y, isForeign: my === false };
}

/** The level is 0 in a room that is not the player's. */
export function readContents(
  room: LiveRoom,
  ground: Ground,
  { ourSites = [], inheritedWalls }: Provenance = {},
): RoomContents {
  const structures: Piece[] = [];
  structuresIn(room).forEach((object) => {
    const { structureType, pos } = object;
    if (!isStructureType(structureType)) return;
    // A piece that gets its fields one by one takes three times the memory.
    const piece: Piece = {
      structureType,
      x: pos.x,
      y: pos.y,
      isForeign: object.my === false,
      hits: object.hits,
      isPublic: object.isPublic,
      holdsStock: holdsStock(object),
      isSpawning: isSpawning(object),
      isInherited: structureType === "constructedWall" && inheritedWalls?.has(tileOf(pos)),
    };
    // The game's own walls, around novice areas, stand where no player's can, and cannot be demolished.
    if (!isWall(piece) || ground.suits(piece)) structures.push(piece);
  });
  const sites: Piece[] = [];
  for (const object of sitesIn(room)) {
    const piece = pieceOf(object);
    if (!piece) continue;
    const isOurs = !piece.isForeign && ourSites.includes(keyOf(piece));
    piece.site = { progress: object.progress ?? 0, total: object.progressTotal, isOurs };
    sites.push(piece);
  }
  return { level: room.controller?.my ? room.controller.level : 0, structures, sites };
}
