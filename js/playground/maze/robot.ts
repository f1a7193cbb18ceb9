import {
  createExplorer,
  distanceMap,
  type Grid,
  type MazeAnswer,
  type MazeDirection,
  type Position,
} from "screeps-bastion";
import { isSameTile } from "../document/design";
import { type Drawing, gridOf } from "./drawing";

/** The way and the flood that follow from the robot's finished map. */
export interface Solution {
  /** The cells of a shortest way from the robot's start to the target, with both ends. */
  way: Position[];
  /** The cells that a flood from the target reaches at each step. */
  waves: Position[][];
}

const HALF_STEPS: Record<MazeDirection, Position> = {
  north: { x: 0, y: -0.5 },
  east: { x: 0.5, y: 0 },
  south: { x: 0, y: 0.5 },
  west: { x: -0.5, y: 0 },
};

function isCell({ x, y }: Position): boolean {
  return Number.isInteger(x) && Number.isInteger(y);
}

/**
 * Maps a drawing by trial. The explorer knows only walls that fill a cell, so it is given a grid
 * of twice the size in which every link is a cell too: each of its moves is half a step here.
 */
export class Robot {
  /** Where the robot is: on a cell, or in the middle of a link. */
  at: Position;
  readonly seen: Position[];
  bumps = 0;
  /** The solution is undefined until all is mapped, and null if the target is out of reach. */
  solution: Solution | null | undefined;
  private readonly explorer = createExplorer();
  private readonly grid: Grid;

  constructor(private readonly drawing: Drawing) {
    this.grid = gridOf(drawing);
    this.at = drawing.robot;
    this.seen = [this.at];
  }

  /** Tries up to `moves` moves. */
  advance(moves: number): void {
    for (let move = 0; move < moves && this.solution === undefined; move++) {
      const direction = this.explorer.next();
      if (direction) this.explorer.report(this.move(direction));
      else this.solution = this.readMap();
    }
  }

  private move(direction: MazeDirection): MazeAnswer {
    const half = HALF_STEPS[direction];
    const next = { x: this.at.x + half.x, y: this.at.y + half.y };
    if (isCell(this.at)) {
      if (this.grid.isLinked(this.at, direction)) this.at = next;
      else this.bumps++;
      return this.at === next ? "moved" : "blocked";
    }
    if (!isCell(next)) return "blocked";
    this.at = next;
    if (!this.seen.some((cell) => isSameTile(cell, next))) this.seen.push(next);
    return isSameTile(next, this.drawing.target) && !this.startsOnTarget() ? "found" : "moved";
  }

  private startsOnTarget(): boolean {
    return isSameTile(this.drawing.robot, this.drawing.target);
  }

  private readMap(): Solution | null {
    const { width, height, start, goal, isWall } = this.explorer.maze();
    const origin = this.startsOnTarget() ? start : goal;
    if (!origin) return null;
    const { robot } = this.drawing;
    const halfSteps = distanceMap(origin, isWall, { width, height, neighbors: 4 });
    const waves: Position[][] = [];
    for (const cell of this.seen) {
      const half = halfSteps.get(
        start.x + 2 * (cell.x - robot.x),
        start.y + 2 * (cell.y - robot.y),
      );
      (waves[half / 2] ??= []).push(cell);
    }
    const way = (halfSteps.pathTo(start) ?? [])
      .map(({ x, y }) => ({ x: robot.x + (x - start.x) / 2, y: robot.y + (y - start.y) / 2 }))
      .filter(isCell)
      .reverse();
    return { way, waves };
  }
}
