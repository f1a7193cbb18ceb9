import { distanceMap, type Line, type Position } from "screeps-bastion";
import { isSameTile } from "../document/design";
import { type Drawing, gridOf } from "./drawing";
import { cross } from "./eraser";

export interface Walker {
  /** The walker's index in the drawing's icons. */
  index: number;
  start: Position;
  /** The cell that it left in the last step, or the one that it stands on. */
  from: Position;
  at: Position;
  /** The cells still to enter, or null when it is shut in. */
  route: Position[] | null;
}

/** The steps that pass at the target before all icons set out again. */
const REST_STEPS = 8;

/** The share of the way from the middle of one cell to that of another at which `line` is met, if it is. */
function crossingOf(from: Position, to: Position, { p1, p2 }: Line): number[] {
  const step = { x: to.x - from.x, y: to.y - from.y };
  const wall = { x: p2.x - p1.x, y: p2.y - p1.y };
  const toWall = { x: p1.x - from.x - 0.5, y: p1.y - from.y - 0.5 };
  const shares = [cross(toWall, wall), cross(toWall, step)].map((area) => area / cross(step, wall));
  return shares.every((share) => share >= 0 && share <= 1) ? [shares[0]] : [];
}

/** An icon whose step a wall has come to cross stands on the side that it was on. */
function stoppedAtWalls({ from, at }: Walker, lines: readonly Line[], progress: number) {
  const crossings = lines.flatMap((line) => crossingOf(from, at, line));
  if (crossings.length === 0) return { from, at };
  const cell = progress < 1 && Math.max(...crossings) >= progress ? from : at;
  return { from: cell, at: cell };
}

/** The icons on their way to the target. */
export class Walkers {
  all: Walker[] = [];
  private rested = 0;

  constructor(private drawing: Drawing) {
    this.restart();
  }

  /** Routes every icon anew from where it has got to, which is `progress` into its last step. */
  reroute(drawing: Drawing, progress = 1): void {
    const distances = distanceMap(drawing.target, gridOf(drawing));
    this.drawing = drawing;
    this.rested = 0;
    this.all = drawing.icons.flatMap((start, index) => {
      if (!start) return [];
      const before = this.all.find((old) => old.index === index && isSameTile(old.start, start));
      const { from, at } = before
        ? stoppedAtWalls(before, drawing.lines, progress)
        : { from: start, at: start };
      const route = distances.pathTo(at)?.reverse().slice(1) ?? null;
      return { index, start, from, at, route };
    });
  }

  restart(drawing = this.drawing): void {
    this.all = [];
    this.reroute(drawing);
  }

  step(): void {
    const isAnyWalking = this.all.some(({ route }) => route?.length);
    for (const walker of this.all) {
      walker.from = walker.at;
      walker.at = walker.route?.shift() ?? walker.at;
    }
    if (isAnyWalking || ++this.rested < REST_STEPS) return;
    this.all = this.all.filter(({ route }) => route === null);
    this.reroute(this.drawing);
  }
}
