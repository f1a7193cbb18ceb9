import { OBSTACLE_TYPES, ROOM_SIDE, STEPS, type StructureType, WALL_BIT } from "../model/facts";
import { type Position, tileOf } from "../model/geometry";
import { isOnEdge, type Site } from "../model/rules";
import { byStructure } from "../model/structures";
import { BUILD_ORDER } from "./allowance";

export interface Piece extends Site {
  /** Another player's. */
  isForeign?: boolean;
  /** Its store is known to hold nothing. */
  isEmpty?: boolean;
  /** Another player's rampart that lets everyone pass. */
  isPublic?: boolean;
  /** It is not built yet. */
  isSite?: boolean;
}

export const TILES = ROOM_SIDE * ROOM_SIDE;

export function isBarrier({ structureType, isForeign }: Piece): boolean {
  return structureType === "constructedWall" || (structureType === "rampart" && !isForeign);
}

export const isObstacle = ({ structureType }: Piece) => OBSTACLE_TYPES.includes(structureType);

/** Whether the player's creeps cannot step on it. */
export function blocksCreeps(piece: Piece): boolean {
  const isShut = piece.structureType === "rampart" && piece.isForeign && !piece.isPublic;
  return isShut || isObstacle(piece);
}

export function someNeighbor(tile: number, holds: (neighbor: number) => boolean): boolean {
  const x = tile % ROOM_SIDE;
  for (const step of STEPS) {
    const next = tile + step.y * ROOM_SIDE + step.x;
    const isInRoom = x + step.x >= 0 && x + step.x < ROOM_SIDE && next >= 0 && next < TILES;
    if (isInRoom && holds(next)) return true;
  }
  return false;
}

export const isEdgeTile = (tile: number) =>
  isOnEdge(tile % ROOM_SIDE, Math.floor(tile / ROOM_SIDE));

export function edgeTiles(): number[] {
  const tiles: number[] = [];
  for (let step = 0; step < ROOM_SIDE; step++) {
    tiles.push(step, TILES - 1 - step, step * ROOM_SIDE, TILES - 1 - step * ROOM_SIDE);
  }
  return tiles;
}

/** 1 for each tile that can be walked to from one of `starts`. */
export function reachFrom(
  starts: readonly number[],
  isOpen: (tile: number) => boolean,
): Uint8Array {
  const reached = new Uint8Array(TILES);
  const stack: number[] = [];
  const enter = (tile: number) => {
    if (reached[tile] === 0 && isOpen(tile)) {
      reached[tile] = 1;
      stack.push(tile);
    }
    return false;
  };
  starts.forEach(enter);
  for (let tile = stack.pop(); tile !== undefined; tile = stack.pop()) someNeighbor(tile, enter);
  return reached;
}

export const reachFromExits = (isOpen: (tile: number) => boolean) => reachFrom(edgeTiles(), isOpen);

export function tilesBeside(positions: readonly Position[]): number[] {
  const tiles: number[] = [];
  const add = (tile: number) => {
    tiles.push(tile);
    return false;
  };
  for (const position of positions) someNeighbor(tileOf(position), add);
  return tiles;
}

const NOTHING: readonly Piece[] = [];

/** The structures of a room, by tile and by type. */
export class Floor {
  private readonly terrain: Uint8Array;
  private readonly byTile = new Map<number, Piece[]>();
  private readonly byType = byStructure(() => new Set<Piece>());

  /** In `terrain`, the controller, the sources and the minerals must count as walls. */
  constructor(terrain: Uint8Array, pieces: readonly Piece[]) {
    this.terrain = terrain;
    for (const piece of pieces) this.add(piece);
  }

  add(piece: Piece): void {
    this.byTile.set(tileOf(piece), [...this.at(tileOf(piece)), piece]);
    this.byType[piece.structureType].add(piece);
  }

  remove(piece: Piece): void {
    const others = this.at(tileOf(piece)).filter((other) => other !== piece);
    this.byTile.set(tileOf(piece), others);
    this.byType[piece.structureType].delete(piece);
  }

  at(tile: number): readonly Piece[] {
    return this.byTile.get(tile) ?? NOTHING;
  }

  all(type: StructureType): Piece[] {
    return Array.from(this.byType[type]);
  }

  /** Every piece, the most useful type first. */
  pieces(): Piece[] {
    return ([] as Piece[]).concat(...BUILD_ORDER.map((type) => this.all(type)));
  }

  count(type: StructureType): number {
    return this.byType[type].size;
  }

  /** Whether one of the player's own has this type and tile. */
  has(piece: Piece): boolean {
    const isSame = (other: Piece) =>
      other.structureType === piece.structureType && !other.isForeign;
    return !piece.isForeign && this.at(tileOf(piece)).some(isSame);
  }

  isTunnel(piece: Piece): boolean {
    return piece.structureType === "road" && (this.terrain[tileOf(piece)] & WALL_BIT) !== 0;
  }

  /** Open terrain, or a tunnel. */
  isGround(tile: number): boolean {
    if ((this.terrain[tile] & WALL_BIT) === 0) return true;
    return this.at(tile).some(({ structureType }) => structureType === "road");
  }

  isWalkable(tile: number): boolean {
    return this.isGround(tile) && !this.at(tile).some(blocksCreeps);
  }

  /** Only barriers stop an attacker, since all else is soon destroyed. */
  isOpenToAttack(tile: number): boolean {
    return this.isGround(tile) && !this.at(tile).some(isBarrier);
  }
}
