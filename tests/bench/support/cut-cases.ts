import type { Position, Room } from "./rooms";
import { BORDER, TILES, dilate, exitsOf, flood, isInRoom, isOpen } from "./rooms";
import { positionOf, tileAt } from "./rooms";

export interface CutCase {
  room: Room;
  /** Open tiles, at least 3 from every exit. */
  center: Position[];
  /** The cost of a wall, 1 to 9, at `y * 50 + x`. Without it every wall costs 1. */
  weights?: Uint8Array;
}

const SMALL_BASE = 100;
const LARGE_BASE = 400;

/**
 * Three centers in the room's widest space: a small base, a large one, and the small one with
 * the tiles beside the controller and the sources. None if the room has no such space.
 */
export function cutCases(room: Room): CutCase[] {
  const tooClose = new Set([...BORDER, ...dilate(dilate(exitsOf(room)))]);
  const isUsable = (tile: number) => isOpen(room, tile) && !tooClose.has(tile);
  if (!TILES.some(isUsable)) return [];

  const unusable = TILES.filter((tile) => !isUsable(tile));
  const deepest = [...flood(unusable, isUsable)].slice(-1);
  const base = [...flood(deepest, isUsable)];
  const landmarks = [room.controller ?? [], room.sources ?? []].flat().map(tileAt);
  const outposts = [...dilate(landmarks)].filter(isUsable);
  const small = base.slice(0, SMALL_BASE);
  return [small, base.slice(0, LARGE_BASE), [...new Set([...small, ...outposts])]].map((tiles) => ({
    room,
    center: tiles.map(positionOf),
  }));
}

/** Weights from 1 to 9, the same on every run. */
export function randomWeights(tiles: number, seed: number): Uint8Array {
  let state = seed;
  return Uint8Array.from({ length: tiles }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return 1 + ((state >>> 16) % 9);
  });
}

export function maskOf(positions: Position[]): Uint8Array {
  const mask = new Uint8Array(TILES.length);
  for (const position of positions) mask[tileAt(position)] = 1;
  return mask;
}

export const wallMaskOf = (room: Room): Uint8Array =>
  Uint8Array.from(TILES, (tile) => Number(!isOpen(room, tile)));

export const costOf = ({ weights }: CutCase, walls: Position[]): number =>
  walls.reduce((sum, wall) => sum + (weights?.[tileAt(wall)] ?? 1), 0);

/** Why `walls` is not a least cut, if it is not. */
export function findFault(problem: CutCase, walls: Position[], least: number): string | undefined {
  if (!Array.isArray(walls) || !walls.every(isInRoom)) return "not a list of {x, y} in the room";
  const { room } = problem;
  const center = problem.center.map(tileAt);
  const reserved = new Set([...center, ...dilate(exitsOf(room))]);
  const illegal = walls.find((wall) => reserved.has(tileAt(wall)) || !isOpen(room, tileAt(wall)));
  if (illegal) return `no wall may stand on ${illegal.x},${illegal.y}`;

  const blocked = maskOf(walls);
  const outside = flood(exitsOf(room), (tile) => isOpen(room, tile) && !blocked[tile]);
  if (center.some((tile) => outside.has(tile))) return "the center is not sealed";
  const cost = costOf(problem, walls);
  return cost === least ? undefined : `costs ${cost} where ${least} is enough`;
}
