import type { Line, Position } from "screeps-bastion";
import type { AppState } from "../document/app-state";
import { isSameTile } from "../document/design";
import { mazeOf, withMaze } from "../document/workspace";
import { Board, tileAt } from "../shell/board";
import { clamp } from "../shell/camera";
import { counted, setText, toolBar } from "../shell/controls";
import {
  button,
  checkbox,
  type Choice,
  element,
  hint,
  row,
  tabLayout,
  wideSection,
} from "../shell/dom";
import type { Tab } from "../shell/tab";
import {
  type Drawing,
  EXAMPLE,
  type LineTool,
  MAZE_SIZE,
  randomLines,
  withDrag,
  withIconToggled,
} from "./drawing";
import {
  createLegend,
  iconName,
  paintBackground,
  paintDrag,
  paintLines,
  paintRobot,
  paintTarget,
  paintWalkers,
} from "./picture";
import { RobotPanel } from "./robot-panel";
import { type Walker, Walkers } from "./walkers";

type Tool = LineTool | "icon" | "target" | "robot";

const TOOLS: Choice<Tool>[] = [
  { value: "line", label: "Line" },
  { value: "rectangle", label: "Rectangle" },
  { value: "eraseLine", label: "Erase line" },
  { value: "eraseRectangle", label: "Erase rectangle" },
  { value: "icon", label: "Icon" },
  { value: "target", label: "Target" },
  { value: "robot", label: "Robot" },
];
const TOOL_HINTS: Record<Tool, string> = {
  line: "Drag from one dot to another at any slope, or click both.",
  rectangle: "Drag from one corner to the opposite one.",
  eraseLine: "Drag along a wall to open a gap. Walls that only cross the drag stay.",
  eraseRectangle: "Drag over the walls to erase.",
  icon: `Click a cell to add one of up to ${EXAMPLE.icons.length} icons, or an icon's start to remove it.`,
  target: "Click or drag to move the target.",
  robot: "Click or drag to move the robot.",
};
const NO_MORE_ICONS = `There are ${EXAMPLE.icons.length} icons already. Click the start of one to remove it.`;
/** The tiles around the maze, from which the pointer and the cursor reach its outermost dots. */
const MARGIN = 1;
const STEPS_PER_SECOND = 5;
/** A page that was in the background carries on where it stopped. */
const LONGEST_FRAME_SECONDS = 0.1;

function isLineTool(tool: Tool): tool is LineTool {
  return tool !== "icon" && tool !== "target" && tool !== "robot";
}

function within({ x, y }: Position, inset: number): Position {
  return {
    x: clamp(x - MARGIN, 0, MAZE_SIZE.width - inset),
    y: clamp(y - MARGIN, 0, MAZE_SIZE.height - inset),
  };
}

function cellAt(point: Position): Position {
  return within(tileAt(point), 1);
}

/** The nearest lattice point; from the middle of a tile, its top left corner. */
function dotAt({ x, y }: Position): Position {
  return within({ x: Math.ceil(x - 0.5), y: Math.ceil(y - 0.5) }, 0);
}

function describe({ index, route }: Walker): string {
  const name = iconName(index);
  if (!route) return `${name} is shut in: no way leads to the target.`;
  return route.length
    ? `${name} has ${counted(route.length, "step")} to go.`
    : `${name} has arrived.`;
}

function isEqual(a: Drawing, b: Drawing): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export class MazeTab implements Tab {
  readonly element: HTMLElement;
  /** The drawing with the drag under way. */
  private shown = EXAMPLE;
  /** Where the drag under way began. */
  private dragStart: Position | undefined;
  private isSecondClick = false;
  private pointer: Position | undefined;
  private readonly walkers = new Walkers(EXAMPLE);
  /** The share of their last step that the icons have covered. */
  private progress = 1;
  private frame = 0;
  private seed = 0;

  private readonly tools = toolBar(TOOLS, () => this.showCommitted());
  private readonly toolHint = hint("");
  private readonly sharedNote = hint(
    "This maze came with the room's link. Yours is in every other room.",
  );
  private readonly walking = checkbox("Walk", () => this.animate(), "W");
  private readonly iconStatus = element("p", { ariaLabel: "Where the icons are", role: "note" });
  private readonly robotPanel = new RobotPanel(
    () => this.shown,
    () => this.animate(),
  );
  private readonly board: Board = new Board({
    label: "The maze to draw",
    size: { width: MAZE_SIZE.width + 2 * MARGIN, height: MAZE_SIZE.height + 2 * MARGIN },
    draw: (context) => this.draw(context),
    takesDrags: () => true,
    cancel: () => this.showCommitted(),
    down: (point) => {
      this.isSecondClick = this.dragStart !== undefined;
      this.dragStart ??= point;
      this.drag(point);
    },
    up: (point) => this.release(point),
    hover: (point) => {
      this.pointer = point;
      if (point) this.drag(point);
      else this.showCommitted();
    },
  });

  constructor(private readonly app: AppState) {
    const replaceLines = (lines: Line[]) => this.commit({ ...this.drawing, lines });
    const startOver = () => {
      this.commit(EXAMPLE);
      this.restartIcons();
    };
    this.walking.value = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    // The status keeps two lines of height, so that the cards below keep still.
    this.iconStatus.style.minHeight = "2.8em";
    this.element = tabLayout(
      this.board,
      createLegend(),
      wideSection("The maze", this.sharedNote, this.iconStatus),
      wideSection(
        "Draw",
        this.tools.control.element,
        this.toolHint,
        row(
          button("Random maze", () => replaceLines(randomLines(++this.seed))),
          button("Clear the walls", () => replaceLines([])),
          button("Start over", startOver),
        ),
      ),
      wideSection(
        "Icons",
        row(
          button("Back to the start", () => this.restartIcons()),
          this.walking.element,
        ),
        hint(
          "Only icons go diagonally. The robot goes north, east, south and west, so its way is longer.",
        ),
      ),
      this.robotPanel.element,
      wideSection(
        "Keys",
        hint("1 to 7 choose a tool, W stops and starts the icons, E explores, and Ctrl+Z undoes."),
        hint("On the maze, the arrows move, Space starts and ends a drag, and Escape drops it."),
      ),
    );
    app.watchParts(
      () => [this.drawing],
      () => this.showCommitted(),
    );
  }

  show(): void {
    this.animate();
  }

  hide(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  cancel(): boolean {
    const wasDragging = this.dragStart !== undefined;
    this.board.cancel();
    this.showCommitted();
    return wasDragging;
  }

  key(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if (key === "e") this.robotPanel.explore();
    else if (key === "w") this.walking.value = !this.walking.value;
    else return this.tools.press(key);
    this.animate();
    return true;
  }

  private get drawing(): Drawing {
    return mazeOf(this.app.workspace);
  }

  private drag(point: Position): void {
    if (!this.dragStart) return;
    const current = this.drawing;
    const tool = this.tools.control.value;
    if (isLineTool(tool))
      this.present(withDrag(current, tool, { p1: dotAt(this.dragStart), p2: dotAt(point) }));
    else if (tool === "icon") this.present(withIconToggled(current, cellAt(point)));
    else this.present({ ...current, [tool]: cellAt(point) });
  }

  /** A click on a dot holds the drag open until the next click. */
  private release(point: Position): void {
    const isOnDragStart = this.dragStart && isSameTile(dotAt(this.dragStart), dotAt(point));
    if (isOnDragStart && !this.isSecondClick && isLineTool(this.tools.control.value)) return;
    const isRefused =
      this.dragStart && this.tools.control.value === "icon" && isEqual(this.shown, this.drawing);
    this.commit(this.shown);
    if (isRefused) setText(this.toolHint, NO_MORE_ICONS);
    this.toolHint.classList.toggle("problem", Boolean(isRefused));
  }

  private commit(drawing: Drawing): void {
    if (isEqual(drawing, this.drawing)) this.showCommitted();
    else this.app.commit(withMaze(this.app.workspace, drawing));
  }

  /** Ends any drag, and shows the workspace's maze. */
  private showCommitted(): void {
    this.dragStart = undefined;
    setText(this.toolHint, TOOL_HINTS[this.tools.control.value]);
    this.toolHint.classList.remove("problem");
    this.sharedNote.hidden = !this.app.work.maze;
    this.present(this.drawing);
  }

  private present(drawing: Drawing): void {
    if (!isEqual(drawing, this.shown)) {
      const isMapStale = !isEqual({ ...drawing, icons: this.shown.icons }, this.shown);
      this.shown = drawing;
      this.walkers.reroute(drawing, this.progress);
      if (isMapStale) this.robotPanel.clear();
    }
    this.report();
  }

  private restartIcons(): void {
    this.walkers.restart();
    this.report();
  }

  private report(): void {
    const { all } = this.walkers;
    setText(
      this.iconStatus,
      all.map(describe).join(" ") || "There are no icons. Add some with the Icon tool.",
    );
    this.iconStatus.classList.toggle(
      "problem",
      all.some(({ route }) => !route),
    );
    this.board.redraw();
  }

  /** Draws, and keeps on drawing while anything moves. */
  private animate(last = performance.now()): void {
    this.board.redraw();
    const isMoving = this.walking.value || this.progress < 1 || this.robotPanel.isRunning;
    if (this.frame || !isMoving) return;
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      this.advance(Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS));
      this.frame = 0;
      this.animate(now);
    });
  }

  private advance(seconds: number): void {
    if (this.robotPanel.isRunning) this.robotPanel.advance(seconds);
    // The walls of a drag may never come to stand, so nobody walks by them.
    if (this.dragStart) return;
    this.progress += seconds * STEPS_PER_SECOND;
    if (this.progress < 1) return;
    this.progress = this.walking.value ? this.progress % 1 : 1;
    if (!this.walking.value) return;
    this.walkers.step();
    this.report();
  }

  private draw(context: CanvasRenderingContext2D): void {
    const { shown, pointer } = this;
    const tool = this.tools.control.value;
    context.translate(MARGIN, MARGIN);
    paintBackground(context);
    this.robotPanel.paint(context);
    paintLines(context, shown.lines);
    paintWalkers(context, this.walkers.all, this.progress);
    paintTarget(context, shown.target);
    paintRobot(context, this.robotPanel.robot?.at ?? shown.robot);
    if (pointer && isLineTool(tool)) {
      paintDrag(context, tool, { p1: dotAt(this.dragStart ?? pointer), p2: dotAt(pointer) });
    }
  }
}
