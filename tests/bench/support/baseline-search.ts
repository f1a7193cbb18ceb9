// The yardsticks: the loops that bots write over the game's CostMatrix.
import type { Position } from "./rooms";

/** Not imported: the loader makes each use of an import a getter call, which would slow the loops. */
const SIZE = 50;
const WALL = 1;
/** In a baseline's distance map: a tile that was not reached, or is too far for a byte. */
export const FAR = 255;

/** Like the game's, it truncates coordinates, clamps values and stores column by column. */
class CostMatrix {
  private readonly bits = new Uint8Array(SIZE * SIZE);

  get(x: number, y: number): number {
    return this.bits[(x | 0) * SIZE + (y | 0)];
  }

  set(x: number, y: number, value: number): void {
    this.bits[(x | 0) * SIZE + (y | 0)] = Math.min(Math.max(0, value), 255);
  }
}

/** Chebyshev distances to the nearest wall: one pass from the top left, and one back. */
export function baselineTransform(terrain: Uint8Array): CostMatrix {
  const matrix = new CostMatrix();
  const at = (x: number, y: number) =>
    x < 0 || y < 0 || x >= SIZE || y >= SIZE ? 0 : matrix.get(x, y);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      if (terrain[y * SIZE + x] & WALL) continue;
      const least = Math.min(at(x - 1, y), at(x - 1, y - 1), at(x, y - 1), at(x + 1, y - 1));
      matrix.set(x, y, least + 1);
    }
  }
  for (let y = SIZE - 1; y >= 0; y--) {
    for (let x = SIZE - 1; x >= 0; x--) {
      const least = Math.min(at(x + 1, y), at(x + 1, y + 1), at(x, y + 1), at(x - 1, y + 1));
      matrix.set(x, y, Math.min(matrix.get(x, y), least + 1));
    }
  }
  return matrix;
}

/** Steps from the nearest origin, breadth first. */
export function baselineMap(origins: Position[], terrain: Uint8Array): CostMatrix {
  const matrix = new CostMatrix();
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) matrix.set(x, y, FAR);
  for (const { x, y } of origins) matrix.set(x, y, 0);
  const queue = [...origins];
  for (const from of queue) {
    const steps = matrix.get(from.x, from.y) + 1;
    if (steps === FAR) break;
    for (let y = from.y - 1; y <= from.y + 1; y++) {
      for (let x = from.x - 1; x <= from.x + 1; x++) {
        if (x < 0 || y < 0 || x >= SIZE || y >= SIZE) continue;
        if (terrain[y * SIZE + x] & WALL || matrix.get(x, y) !== FAR) continue;
        matrix.set(x, y, steps);
        queue.push({ x, y });
      }
    }
  }
  return matrix;
}
