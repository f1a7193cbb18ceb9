import type { Position } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import { ROOM_SIZE, showPosition } from "../../model/geometry";
import type { AppState } from "../document/app-state";
import { Board, tileAt, tilesTowards } from "../shell/board";
import { clamp } from "../shell/camera";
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
import type { Tab } from "../shell/tab";
import { type CutResult, type CutSettings, MOST_PADDING, solve } from "./cut-result";
import { createExportPanel } from "./export-panel";
import { createLegend, paintBrush, paintCut, paintPreview } from "./picture";
import { firstSketch, type Paint, painted, repainted, type Sketch } from "./sketch";

const PAINTS: Choice<Paint>[] = [
  { value: "center", label: "Center", title: "The tiles to protect" },
  { value: "eraseCenter", label: "Erase center" },
  { value: "wall", label: "Wall" },
  { value: "swamp", label: "Swamp" },
  { value: "plain", label: "Plain" },
];
const SIDES: Choice<CutSettings["closestTo"]>[] = [
  { value: "center", label: "Center", title: "Of the least cuts, the one that encloses least" },
  { value: "exits", label: "Exits", title: "Of the least cuts, the one that encloses most" },
];
const WIDEST_BRUSH = 9;
/** The lines that the longest explanation takes, so that the controls below it keep still. */
const EXPLANATION_HEIGHT = "4.2em";

export class WallsTab implements Tab {
  readonly element: HTMLElement;
  /** The stroke under way, and the tile that it has got to. */
  private stroke: { sketch: Sketch; tile: Position } | undefined;
  private hovered: Position | undefined;
  /** The sketch that a room starts with, until it is painted on. */
  private unpainted: { room: FileRoom; sketch: Sketch } | undefined;
  private shown!: { sketch: Sketch; result: CutResult };
  /** The cut that a click under the brush would lead to. The figures never show it. */
  private previewed: CutResult | undefined;

  private readonly onBrushChange = () => this.updatePreview();
  private readonly tools = toolBar(PAINTS, this.onBrushChange);
  private readonly brush = slider("Size", {
    min: 1,
    max: WIDEST_BRUSH,
    value: 3,
    onInput: this.onBrushChange,
  });
  private readonly preview = checkbox("Preview under the brush", this.onBrushChange);
  private readonly padding = slider("Padding", {
    min: 0,
    max: MOST_PADDING,
    value: 0,
    onInput: () => this.update(),
    onChange: () => this.commitSettings(),
  });
  private readonly closestTo = toolGroup("Closest to", SIDES, () => this.commitSettings());
  private readonly routes = checkbox("Show the attack routes", () => this.board.redraw());
  private readonly figures = new Figures("Ramparts", "Attack routes", "Tiles inside", "Time");
  private readonly explanation = element("p", { role: "status" });
  private readonly exports = createExportPanel();
  private readonly board: Board = new Board({
    label: "The room to paint",
    size: ROOM_SIZE,
    draw: (context) => this.draw(context),
    takesDrags: () => true,
    down: (point) => this.paint(this.sketch, [tileAt(point)]),
    drag: (point) => {
      if (this.stroke)
        this.paint(this.stroke.sketch, tilesTowards(this.stroke.tile, tileAt(point)));
    },
    up: () => this.commit(this.stroke?.sketch ?? this.sketch),
    cancel: () => this.showCommitted(),
    hover: (point) => this.hover(point && tileAt(point)),
    tooltip: (tile) => this.describe(tile),
  });

  constructor(private readonly app: AppState) {
    this.preview.value = this.routes.value = true;
    this.explanation.style.minHeight = EXPLANATION_HEIGHT;
    const blank = () => new Uint8Array(this.sketch.center.length);
    const repaint = (terrain: Uint8Array, center: Uint8Array) =>
      this.commit(repainted(this.sketch, terrain, center));
    this.element = tabLayout(
      this.board,
      createLegend(),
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
          button("Clear the center", () => repaint(this.sketch.terrain.slice(), blank())),
          button("Clear the terrain", () => repaint(blank(), this.sketch.center.slice())),
          button("Start over", () => app.commitWork({ sketch: undefined })),
        ),
      ),
      this.exports.element,
      wideSection(
        "Keys",
        hint("1 to 5 choose a paint, [ and ] size the brush, and Ctrl+Z undoes."),
        hint(
          "On the room, the arrows move the brush, Enter paints once, and Space starts and ends a stroke.",
        ),
      ),
    );
    app.watchParts(
      () => [app.work.room, app.work.sketch, app.work.cut],
      () => this.showCommitted(),
    );
  }

  cancel(): boolean {
    return this.board.cancel();
  }

  key(event: KeyboardEvent): boolean {
    if (event.key !== "[" && event.key !== "]") return this.tools.press(event.key);
    const side = this.brush.value + (event.key === "]" ? 1 : -1);
    this.brush.value = clamp(side, 1, WIDEST_BRUSH);
    this.updatePreview();
    return true;
  }

  private get sketch(): Sketch {
    const { room, sketch } = this.app.work;
    if (sketch) return sketch;
    if (this.unpainted?.room !== room) this.unpainted = { room, sketch: firstSketch(room) };
    return this.unpainted.sketch;
  }

  private get settings(): CutSettings {
    return { padding: this.padding.value, closestTo: this.closestTo.value };
  }

  private withBrushAt(sketch: Sketch, tiles: Position[]): Sketch {
    return painted(sketch, this.tools.control.value, tiles, this.brush.value);
  }

  private paint(sketch: Sketch, tiles: Position[]): void {
    const tile = tiles.at(-1);
    if (!tile) return;
    this.stroke = { sketch: this.withBrushAt(sketch, tiles), tile };
    this.update();
  }

  private hover(tile: Position | undefined): void {
    if (tile?.x === this.hovered?.x && tile?.y === this.hovered?.y) return;
    this.hovered = tile;
    this.updatePreview();
  }

  private commit(sketch: Sketch): void {
    if (sketch === this.sketch) this.showCommitted();
    else this.app.commitWork({ sketch });
  }

  private commitSettings(): void {
    this.app.commitWork({ cut: this.settings });
  }

  /** Ends any stroke, and shows the room's sketch and settings. */
  private showCommitted(): void {
    const { padding, closestTo } = this.app.work.cut;
    [this.padding.value, this.closestTo.value] = [padding, closestTo];
    this.stroke = this.hovered = undefined;
    this.update();
  }

  private update(): void {
    const { settings } = this;
    const sketch = this.stroke?.sketch ?? this.sketch;
    const result = solve(sketch, settings);
    const { cut, unsealable, explanation, milliseconds } = result;
    this.shown = { sketch, result };
    this.figures.show({
      Ramparts: cut?.walls.length,
      "Attack routes": cut?.paths.length,
      "Tiles inside": cut?.inside.length,
      // Browsers round their clocks to a tenth of a millisecond.
      Time: cut ? `${milliseconds < 0.05 ? "< 0.1" : milliseconds.toFixed(1)} ms` : undefined,
    });
    setText(this.explanation, explanation);
    this.explanation.classList.toggle("problem", unsealable.length > 0);
    this.exports.setContent(
      cut ? { room: this.app.work.room, sketch, settings, walls: cut.walls } : undefined,
    );
    this.updatePreview();
  }

  private updatePreview(): void {
    const { sketch } = this.shown;
    const next =
      this.hovered && this.preview.value && !this.stroke
        ? this.withBrushAt(sketch, [this.hovered])
        : sketch;
    this.previewed = next === sketch ? undefined : solve(next, this.settings);
    this.board.redraw();
  }

  /** Where the brush is, and what a click there would do. */
  private describe(tile: Position): string {
    const place = showPosition(tile);
    const [now, then] = [this.shown.result, this.previewed];
    if (then && then.unsealable.length > now.unsealable.length)
      return `${place} A click would leave the center open`;
    if (!then?.cut) return place;
    const change = then.cut.walls.length - (now.cut?.walls.length ?? 0);
    return change === 0
      ? place
      : `${place} A click: ${change > 0 ? "+" : "−"}${counted(Math.abs(change), "rampart")}`;
  }

  private draw(context: CanvasRenderingContext2D): void {
    const { sketch, result } = this.shown;
    paintCut(context, sketch, result, this.routes.value);
    if (this.previewed) paintPreview(context, result, this.previewed);
    if (this.hovered) paintBrush(context, this.hovered, this.brush.value);
  }
}
