// The cheapest ways through a room in which most tiles are free, some take a toll and some are shut.

import { isEdgeTile, someNeighbor, TILES } from "./floor";

export const SHUT = 2 ** 30;

export class TollWays {
  /** The least toll to each tile, and the tile before it on that way. */
  private readonly tolls = new Int32Array(TILES).fill(SHUT);
  private readonly before = new Int16Array(TILES).fill(-1);

  constructor(
    starts: readonly number[],
    private readonly tollAt: Int32Array,
  ) {
    const { tolls, before } = this;
    const waiting: number[][] = [];
    const offer = (tile: number, from: number, tollBefore: number) => {
      if (tollBefore + tollAt[tile] < tolls[tile]) {
        tolls[tile] = tollBefore + tollAt[tile];
        before[tile] = from;
        (waiting[tolls[tile]] ??= []).push(tile);
      }
      return false;
    };
    for (const tile of starts) offer(tile, -1, 0);
    for (let toll = 0; toll < waiting.length; toll++) {
      for (const tile of waiting[toll] ?? []) {
        // A creep that steps on an exit leaves the room.
        if (!isEdgeTile(tile)) someNeighbor(tile, (next) => offer(next, tile, toll));
      }
    }
  }

  /** The tiles with a toll on the cheapest way to any of `ends`. None where there is no way. */
  tollsTo(ends: readonly number[]): number[] {
    const { tolls, before, tollAt } = this;
    const end = ends.reduce((best, tile) => (tolls[tile] < tolls[best] ? tile : best), ends[0]);
    const tiles: number[] = [];
    if (!(tolls[end] < SHUT)) return tiles;
    for (let tile = end; tile >= 0 && tolls[tile] > 0; tile = before[tile]) {
      if (tollAt[tile] > 0) tiles.push(tile);
    }
    return tiles;
  }
}
