import { distanceMap, type Position } from "screeps-bastion";
import { type Drawing, gridOf, isSame } from "./drawing";

export interface Walker {
  /** Its index in the drawing's icons. */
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

/** The icons on their way to the target. */
export class Walkers {
  all: Walker[] = [];
  private rested = 0;

  constructor(private drawing: Drawing) {
    this.restart();
  }

  /** Routes every icon anew from where it has got to. */
  reroute(drawing: Drawing): void {
    const distances = distanceMap(drawing.target, gridOf(drawing));
    this.drawing = drawing;
    this.rested = 0;
    this.all = drawing.icons.flatMap((start, index) => {
      if (!start) return [];
      const before = this.all.find((old) => old.index === index && isSame(old.start, start));
      const at = before?.at ?? start;
      const route = distances.pathTo(at)?.reverse().slice(1) ?? null;
      return { index, start, from: before?.from ?? at, at, route };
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
