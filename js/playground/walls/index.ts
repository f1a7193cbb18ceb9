import type { Position } from "screeps-bastion";
import { ROOM_SIZE, showPosition } from "../../model/geometry";
import { Board, tileAt } from "../shell/board";
import { counted, Figures, setText, toolBar } from "../shell/controls";
import {
  button,
  checkbox,
  type Choice,
  element,
  hint,
  row,
  section,
  slider,
  tabLayout,
  toolGroup,
  wideSection,
} from "../shell/dom";
import { History } from "../shell/history";
import type { Shell, Tab } from "../shell/tab";
import { type Outcome, type Settings, solve } from "./outcome";
import { createLegend, paintBrush, paintCut } from "./picture";
import { firstSketch, type Paint, painted, type Sketch, tilesTowards } from "./sketch";

const PAINTS: Choice<Paint>[] = [
  { value: "center", label: "Center", title: "The tiles to protect" },
  { value: "eraseCenter", label: "Erase center" },
  { value: "wall", label: "Wall" },
  { value: "swamp", label: "Swamp" },
  { value: "plain", label: "Plain" },
];
const SIDES: Choice<Settings["closestTo"]>[] = [
  { value: "center", label: "Center", title: "Of the least cuts, the one that encloses least" },
  { value: "exits", label: "Exits", title: "Of the least cuts, the one that encloses most" },
];
const WIDEST_BRUSH = 9;
const MOST_PADDING = 5;
/** The lines that the longest explanation takes, so that the controls below it keep still. */
const EXPLANATION_HEIGHT = "4.2em";

class WallsTab implements Tab {
  readonly element: HTMLElement;
  private readonly history: History<Sketch>;
  /** The stroke under way, and the tile that it has got to. */
  private stroke: { sketch: Sketch; tile: Position } | undefined;
  private hovered: Position | undefined;
  private shown: { sketch: Sketch; outcome: Outcome } | undefined;

  private readonly refresh = () => this.update();
  private readonly tools = toolBar(PAINTS, this.refresh);
  private readonly brush = slider("Size", {
    min: 1,
    max: WIDEST_BRUSH,
    value: 3,
    onInput: this.refresh,
  });
  private readonly preview = checkbox("Preview under the brush", this.refresh);
  private readonly padding = slider("Padding", {
    min: 0,
    max: MOST_PADDING,
    value: 0,
    onInput: this.refresh,
  });
  private readonly closestTo = toolGroup("Closest to", SIDES, this.refresh);
  private readonly routes = checkbox("Show the attack routes", this.refresh);
  private readonly figures = new Figures("Ramparts", "Attack routes", "Tiles inside", "Time");
  private readonly explanation = element("p", { role: "status" });
  private readonly board = new Board({
    label: "The room to paint",
    size: ROOM_SIZE,
    draw: (context) => this.draw(context),
    down: (point) => this.paint(this.history.current, [tileAt(point)]),
    drag: (point) => {
      if (this.stroke)
        this.paint(this.stroke.sketch, tilesTowards(this.stroke.tile, tileAt(point)));
    },
    up: () => this.commit(this.stroke?.sketch ?? this.history.current),
    hover: (point) => this.hover(point && tileAt(point)),
    tooltip: (tile) => this.describe(tile),
  });

  constructor(shell: Shell) {
    const fresh = () => firstSketch(shell.room());
    this.history = new History(fresh());
    shell.onRoomChange(() => this.commit(fresh()));
    this.preview.value = this.routes.value = true;
    this.explanation.style.minHeight = EXPLANATION_HEIGHT;
    const clear = (layer: "terrain" | "center") => () => {
      const { current } = this.history;
      this.commit({ ...current, [layer]: current[layer].map(() => 0) });
    };
    this.element = tabLayout(
      this.board.element,
      wideSection("The fewest ramparts", this.figures.element, this.explanation),
      section("Brush", this.tools.control.element, this.brush.element, this.preview.element),
      section(
        "Cut",
        this.padding.element,
        hint("Padding 2 keeps ranged attackers off the center."),
        row("Closest to", this.closestTo.element),
        this.routes.element,
      ),
      wideSection(
        "Room",
        row(
          button("Clear the center", clear("center")),
          button("Clear the terrain", clear("terrain")),
          button("Start over", () => this.commit(fresh())),
        ),
      ),
      wideSection("Legend", createLegend()),
      wideSection(
        "Keys",
        hint("1 to 5 choose a paint, [ and ] size the brush, and Ctrl+Z undoes."),
        hint("On the room, the arrows move the brush (further with Shift) and Space paints."),
      ),
    );
    this.update();
  }

  undo(): void {
    if (!this.stroke) this.history.undo();
    this.settle();
  }

  redo(): void {
    this.history.redo();
    this.settle();
  }

  key(event: KeyboardEvent): boolean {
    if (event.key !== "[" && event.key !== "]") return this.tools.press(event.key);
    const side = this.brush.value + (event.key === "]" ? 1 : -1);
    this.brush.value = Math.min(Math.max(side, 1), WIDEST_BRUSH);
    this.update();
    return true;
  }

  private dabbed(sketch: Sketch, tiles: Position[]): Sketch {
    return painted(sketch, this.tools.control.value, tiles, this.brush.value);
  }

  private paint(sketch: Sketch, tiles: Position[]): void {
    const tile = tiles.at(-1);
    if (!tile) return;
    this.stroke = { sketch: this.dabbed(sketch, tiles), tile };
    this.update();
  }

  private hover(tile: Position | undefined): void {
    if (tile?.x === this.hovered?.x && tile?.y === this.hovered?.y) return;
    this.hovered = tile;
    if (!this.stroke) this.update();
  }

  private commit(sketch: Sketch): void {
    if (sketch !== this.history.current) this.history.push(sketch);
    this.settle();
  }

  /** Shows the sketch with no preview, which would hide what an undo took away. */
  private settle(): void {
    this.stroke = this.hovered = undefined;
    this.update();
  }

  private solve(sketch: Sketch): Outcome {
    return solve(sketch, { padding: this.padding.value, closestTo: this.closestTo.value });
  }

  private update(): void {
    const dabs = this.hovered && this.preview.value ? [this.hovered] : [];
    const sketch = this.stroke?.sketch ?? this.dabbed(this.history.current, dabs);
    const outcome = this.solve(sketch);
    const { cut, faults, explanation, milliseconds } = outcome;
    this.shown = { sketch, outcome };
    this.figures.show({
      Ramparts: cut?.walls.length,
      "Attack routes": cut?.paths.length,
      "Tiles inside": cut?.inside.length,
      // Browsers round their clocks to a tenth of a millisecond.
      Time: cut ? `${milliseconds < 0.05 ? "< 0.1" : milliseconds.toFixed(1)} ms` : undefined,
    });
    setText(this.explanation, explanation);
    this.explanation.classList.toggle("problem", faults.length > 0);
    this.board.redraw();
  }

  /** Where the brush is, and what a click there would do to the count. */
  private describe(tile: Position): string {
    const place = showPosition(tile);
    const { current } = this.history;
    if (!this.shown || this.shown.sketch === current) return place;
    const { cut, faults } = this.shown.outcome;
    if (faults.length > 0) return `${place} cannot be sealed`;
    const before = this.solve(current).cut;
    if (!cut || !before) return place;
    const change = cut.walls.length - before.walls.length;
    if (change === 0) return place;
    return `${place} ${change > 0 ? "+" : "−"}${counted(Math.abs(change), "rampart")}`;
  }

  private draw(context: CanvasRenderingContext2D): void {
    if (this.shown) paintCut(context, this.shown.sketch, this.shown.outcome, this.routes.value);
    if (this.hovered) paintBrush(context, this.hovered, this.brush.value);
  }
}

export function createWallsTab(shell: Shell): Tab {
  return new WallsTab(shell);
}
