// A flood that calls nobody back is a plain search, which runs in C++.

import { isTile } from "../input/tile-set";
import { STEPS } from "../model/facts";
import { computeDistanceMap } from "../search/distance-map";
import type { Field } from "../search/field";
import type { FloodArea } from "./area";
import type { ParentOf } from "./wave";

function union(masks: (Uint8Array | undefined)[]): Uint8Array | undefined {
  return masks.reduce(
    (a, b) => (a && b ? a.map((bits, tile) => bits | b[tile]) : (a ?? b)),
    undefined,
  );
}

export function searchNatively(area: FloodArea): { distances: Field; parentOf: ParentOf } {
  const { width, height, neighbors, boards } = area;
  const terrain = union(boards.map((board) => board.terrain)) ?? new Uint8Array(width * height);
  const brokenLinks = union(boards.map((board) => board.brokenLinks));
  const origins = new Uint8Array(width * height);
  for (const tile of area.origins) origins[tile] = 1;
  const distances = computeDistanceMap({ width, height, neighbors, terrain, brokenLinks }, origins);

  const parentOf: ParentOf = (cell) => {
    const distance = distances.get(cell.x, cell.y);
    if (distance === 0) return null;
    const broken = brokenLinks?.[cell.y * width + cell.x] ?? 0;
    for (let back = 0; back < STEPS.length; back += STEPS.length / neighbors) {
      const x = cell.x + STEPS[back].x;
      const y = cell.y + STEPS[back].y;
      if ((broken >> back) & 1 || !isTile(x, y, area)) continue;
      if (distances.get(x, y) < distance) return distance < Infinity ? { x, y } : undefined;
    }
    return undefined;
  };
  return { distances, parentOf };
}
