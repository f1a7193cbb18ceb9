import { solveCut } from "../cut/min-cut-wall";
import type { CutProblem } from "../cut/problem";
import { WALL_BIT } from "../model/facts";
import type { Position, Size } from "../model/geometry";

/** A cut with 8 neighbours. A center with no open tile needs no walls, where `minCutWall` throws. */
export function seal(
  { width, height }: Size,
  terrain: Uint8Array,
  problem: Omit<CutProblem, "board">,
): Position[] {
  const isOpenCenter = (member: number, tile: number) =>
    member !== 0 && (terrain[tile] & WALL_BIT) === 0;
  if (!problem.center.some(isOpenCenter)) return [];
  const board = { width, height, neighbors: 8 as const, terrain, brokenLinks: undefined };
  return solveCut({ ...problem, board });
}
