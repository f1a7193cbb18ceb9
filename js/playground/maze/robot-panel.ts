import { counted, Figures, setText } from "../shell/controls";
import { button, element, row, wideSection } from "../shell/dom";
import type { Drawing } from "./drawing";
import { paintFlood, paintSeen } from "./picture";
import { Robot } from "./robot";

/** At this speed the robot maps the whole maze in about ten seconds. */
const MOVES_PER_SECOND = 500;
const WAVES_PER_SECOND = 18;

/** A run of the robot and the flood after it, with their controls and figures. */
export class RobotPanel {
  readonly element: HTMLElement;
  robot: Robot | undefined;
  /** The steps that the flood has taken, with the fraction of the next. */
  private flooded = 0;
  private readonly figures = new Figures("Cells mapped", "Bumps", "Shortest way", "Fill time");
  private readonly status = element("p", { role: "status" });
  private readonly skipButton = button("Skip to the end", () => this.advance(Infinity));
  private readonly clearButton = button("Clear the map", () => this.clear());

  constructor(
    private readonly drawing: () => Drawing,
    private readonly onChange: () => void,
  ) {
    const buttons = row(
      button("Explore", () => this.explore(), "E"),
      this.skipButton,
      this.clearButton,
    );
    this.element = wideSection("Robot", buttons, this.figures.element, this.status);
    this.report();
  }

  get isRunning(): boolean {
    if (!this.robot) return false;
    const { solution } = this.robot;
    return (
      solution === undefined || (solution !== null && this.flooded < solution.waves.length - 1)
    );
  }

  explore(): void {
    this.robot = new Robot(this.drawing());
    this.flooded = 0;
    this.advance(0);
  }

  clear(): void {
    this.robot = undefined;
    this.advance(0);
  }

  advance(seconds: number): void {
    this.robot?.advance(seconds * MOVES_PER_SECOND);
    const waves = this.robot?.solution?.waves;
    if (waves) this.flooded = Math.min(this.flooded + seconds * WAVES_PER_SECOND, waves.length - 1);
    this.report();
    this.onChange();
  }

  paint(context: CanvasRenderingContext2D): void {
    paintSeen(context, this.robot?.seen ?? []);
    if (this.robot?.solution) paintFlood(context, this.robot.solution, Math.floor(this.flooded));
  }

  private report(): void {
    const { robot } = this;
    const solution = robot?.solution;
    this.figures.show({
      "Cells mapped": robot?.seen.length,
      Bumps: robot?.bumps,
      "Shortest way": solution ? solution.way.length - 1 : undefined,
      "Fill time": solution ? Math.floor(this.flooded) : undefined,
    });
    setText(this.status, this.describe());
    this.status.classList.toggle("problem", solution === null);
    this.skipButton.disabled = !this.isRunning;
    this.clearButton.disabled = !robot;
  }

  private describe(): string {
    if (!this.robot)
      return "The robot has no map. It tries north, east, south and west to make one.";
    const { solution } = this.robot;
    if (solution === undefined) return "The robot is feeling its way along the walls.";
    if (solution === null)
      return "The robot has been everywhere it can go. The target is out of reach.";
    if (this.isRunning) return "All is mapped. A flood spreads from the target, a cell each step.";
    const way = counted(solution.way.length - 1, "step");
    return `Without diagonal steps the shortest way takes ${way}, and the flood fills the map in ${solution.waves.length - 1}.`;
  }
}
