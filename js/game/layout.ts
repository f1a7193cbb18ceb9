import { ROOM_SIDE, STEPS, tileOf } from "../geometry";
import { WALL_BIT } from "../input/board";
import { byStructure } from "../plan/values";
import type { StructureType } from "../wasm/facts";
import { isOnEdge, type Site } from "./rules";

export interface Piece extends Site {
  /** Another player's. */
  isForeign?: boolean;
  /** Its store is known to hold nothing. */
  isEmpty?: boolean;
}

export const TILES = ROOM_SIDE * ROOM_SIDE;

export function isBarrier({ structureType, isForeign }: Piece): boolean {
  return structureType === "constructedWall" || (structureType === "rampart" && !isForeign);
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

/** 1 for each tile that can be walked to from an exit. */
export function reachFromExits(isOpen: (tile: number) => boolean): Uint8Array {
  const reached = new Uint8Array(TILES);
  const stack: number[] = [];
  const enter = (tile: number) => {
    if (reached[tile] === 0 && isOpen(tile)) {
      reached[tile] = 1;
      stack.push(tile);
    }
    return false;
  };
  for (let tile = 0; tile < TILES; tile++) {
    if (isOnEdge(tile % ROOM_SIDE, Math.floor(tile / ROOM_SIDE))) enter(tile);
  }
  for (let tile = stack.pop(); tile !== undefined; tile = stack.pop()) someNeighbor(tile, enter);
  return reached;
}

const NOTHING: readonly Piece[] = [];

/** The structures of a room, by tile and by type. */
export class Layout {
  private readonly terrain: Uint8Array;
  private readonly byTile = new Map<number, Piece[]>();
  private readonly byType = byStructure(() => new Set<Piece>());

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

  /** Only barriers stop an attacker, since all else is soon destroyed. */
  isOpenToAttack(tile: number): boolean {
    return this.isGround(tile) && !this.at(tile).some(isBarrier);
  }
}
