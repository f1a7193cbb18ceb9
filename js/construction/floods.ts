// The searches of a room that construction needs, as calls of the grids' module. Only a room with
// structures off its plan needs any.

import type { Board } from "../input/board";
import { ROOM_SIDE } from "../model/facts";
import { type Position, positionAt, ROOM_SIZE, ROOM_TILES, tileOf } from "../model/geometry";
import { computeDistanceMap, type DistanceMap } from "../search/distance-map";

/**
 * Gives the answer to a question about one arrangement of structures. A caller that remembers the
 * answers spares the module's loading.
 */
export type Recall = (question: string, search: () => number[]) => number[];

export const searchAnew: Recall = (_, search) => search();

/** The tiles of a room's border. */
export function borderTiles(): number[] {
  const tiles: number[] = [];
  for (let step = 0; step < ROOM_SIDE; step++) {
    tiles.push(step, ROOM_TILES - 1 - step, step * ROOM_SIDE, ROOM_TILES - 1 - step * ROOM_SIDE);
  }
  return tiles;
}

/** The tiles within `range` of a position, its own included. */
export function tilesAround({ x, y }: Position, range = 1): number[] {
  const tiles: number[] = [];
  for (let row = Math.max(y - range, 0); row <= Math.min(y + range, ROOM_SIDE - 1); row++) {
    for (
      let column = Math.max(x - range, 0);
      column <= Math.min(x + range, ROOM_SIDE - 1);
      column++
    )
      tiles.push(row * ROOM_SIDE + column);
  }
  return tiles;
}

function search(origins: readonly number[], open: Uint8Array, costs?: Uint8Array): DistanceMap {
  const terrain = new Uint8Array(ROOM_TILES);
  for (let tile = 0; tile < ROOM_TILES; tile++) terrain[tile] = open[tile] ^ 1;
  const starts = new Uint8Array(ROOM_TILES);
  for (const tile of origins) starts[tile] = 1;
  const board: Board = { ...ROOM_SIZE, neighbors: 8, terrain, brokenLinks: undefined };
  return computeDistanceMap(board, starts, costs);
}

/** Tells whether a walk over the `open` tiles leads to a tile, from an open one of `starts`. */
export function reachFrom(starts: readonly number[], open: Uint8Array): (tile: number) => boolean {
  const origins = starts.filter((tile) => open[tile]);
  if (origins.length === 0) return () => false;
  const { values, unreached } = search(origins, open);
  return (tile) => values[tile] !== unreached;
}

/** The cheapest ways over the `open` tiles inside the border, where most cost nothing to enter. */
export class CheapestWays {
  private readonly distances: DistanceMap;

  constructor(
    origins: readonly Position[],
    open: Uint8Array,
    private readonly costs: Uint8Array,
  ) {
    // A creep that steps on an exit leaves the room.
    const inner = open.slice();
    for (const tile of borderTiles()) inner[tile] = 0;
    this.distances = search(origins.map(tileOf), inner, costs);
  }

  /** The tiles that cost something on the cheapest way to any of `ends`. None where there is no way. */
  costlyTilesTo(ends: readonly number[]): number[] {
    const { values, unreached } = this.distances;
    const end = ends.reduce((best, tile) => (values[tile] < values[best] ? tile : best), ends[0]);
    if (ends.length === 0 || values[end] === 0 || values[end] === unreached) return [];
    const way = this.distances.pathTo(positionAt(end, ROOM_SIDE)) ?? [];
    return way
      .slice(1)
      .map(tileOf)
      .filter((tile) => this.costs[tile] > 0);
  }
}
