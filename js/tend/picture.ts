import type { Blocker } from "../construction/job";
import { drawPlan } from "../draw/draw-plan";
import type { Plan } from "../model/plan";
import type { OwnRoom } from "../game/host";

const BLOCKER_STYLE = {
  radius: 0.6,
  fill: "transparent",
  stroke: "#ff4040",
  strokeWidth: 0.15,
  opacity: 0.9,
};

/** Drawing takes milliseconds, so each level of a plan is drawn once and then replayed. */
export class Picture {
  private drawn: { rcl: number; data: string } | undefined;

  constructor(private readonly plan: Plan) {}

  show({ visual, controller: { level: rcl } }: OwnRoom, blockers: readonly Blocker[]): void {
    if (this.drawn?.rcl === rcl && visual.import) visual.import(this.drawn.data);
    else {
      // An export also holds what the player's own code has drawn in this tick.
      const before = visual.export?.()?.length ?? 0;
      drawPlan(this.plan, visual, { rcl });
      this.drawn = { rcl, data: visual.export?.()?.slice(before) ?? "" };
    }
    for (const { x, y } of blockers) visual.circle(x, y, BLOCKER_STYLE);
  }
}
