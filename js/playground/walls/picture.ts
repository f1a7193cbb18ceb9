import type { Position } from "screeps-bastion";
import { COLORS } from "../../draw/looks";
import { tileOf } from "../../model/geometry";
import { strokeRoute } from "../shell/controls";
import { element } from "../shell/dom";
import { fillTiles, legendItem, markLegendItem, paintMarks, paintTerrain } from "../shell/painting";
import type { CutResult } from "./cut-result";
import { brushCorner, type Sketch, tilesOf } from "./sketch";

type Context = CanvasRenderingContext2D;

const CENTER = "#4d9de0b0";
const INSIDE = "#4d9de024";
const ROUTE = "#ff9a4d80";

const NOTHING: CutResult = { cut: null, unsealable: [], explanation: "", milliseconds: 0 };

function paintRoute(context: Context, route: readonly Position[]): void {
  strokeRoute(context, route, ROUTE, 0.1);
}

/** These ramparts are brighter than a plan's, where what stands under a rampart has to show. */
function paintRamparts(context: Context, tiles: Position[]): void {
  fillTiles(context, tiles, `${COLORS.rampart}80`);
  paintMarks(context, [{ mark: "rampart", tiles }]);
}

function paintUnsealable(context: Context, { x, y }: Position): void {
  fillTiles(context, [{ x, y }], COLORS.power);
  for (const slope of [-0.25, 0.25]) {
    const ends = [
      { x: x - 0.25, y: y - slope },
      { x: x + 0.25, y: y + slope },
    ];
    strokeRoute(context, ends, COLORS.white, 0.12);
  }
}

export function paintCut(
  context: Context,
  sketch: Sketch,
  { cut, unsealable }: CutResult,
  showsRoutes: boolean,
): void {
  paintTerrain(context, sketch.terrain);
  fillTiles(context, cut?.inside ?? [], INSIDE);
  fillTiles(context, tilesOf(sketch.center), CENTER);
  if (showsRoutes) for (const route of cut?.paths ?? []) paintRoute(context, route);
  paintMarks(context, sketch.landmarks);
  paintRamparts(context, cut?.walls ?? []);
  for (const fault of unsealable) paintUnsealable(context, fault);
}

/** Paints what a click would change, in dashes, so that it cannot be taken for the real cut. */
export function paintPreview(context: Context, now: CutResult, then: CutResult): void {
  const without = (tiles: Position[], others: Position[]) => {
    const taken = new Set(others.map(tileOf));
    return tiles.filter((tile) => !taken.has(tileOf(tile)));
  };
  const outline = (tiles: Position[], color: string) => {
    context.strokeStyle = color;
    for (const { x, y } of tiles) context.strokeRect(x + 0.1, y + 0.1, 0.8, 0.8);
  };
  context.save();
  context.lineWidth = 0.12;
  context.setLineDash([0.2, 0.2]);
  outline(without(then.unsealable, now.unsealable), COLORS.power);
  if (then.cut) {
    const walls = now.cut?.walls ?? [];
    outline(without(then.cut.walls, walls), COLORS.white);
    fillTiles(context, without(walls, then.cut.walls), `${COLORS.dark}90`);
  }
  context.restore();
}

export function paintBrush(context: Context, tile: Position, side: number): void {
  const { x, y } = brushCorner(tile, side);
  context.strokeStyle = COLORS.white;
  context.lineWidth = 0.1;
  context.strokeRect(x, y, side, side);
}

export function createLegend(): HTMLElement {
  const origin = { x: 0, y: 0 };
  const swatch = (label: string, ...colors: string[]) =>
    legendItem(label, (context) => {
      for (const color of colors) fillTiles(context, [origin], color);
    });
  return element(
    "ul",
    { className: "legend" },
    swatch("Plain", COLORS.plain),
    swatch("Swamp", COLORS.swamp),
    swatch("Wall", COLORS.wall),
    swatch("Center", COLORS.plain, CENTER),
    legendItem("Rampart", (context) => paintRamparts(context, [origin])),
    markLegendItem("source", "Source"),
    markLegendItem("controller", "Controller"),
    markLegendItem("mineral", "Mineral"),
    swatch("Safe inside", COLORS.plain, INSIDE),
    legendItem("Attack route", (context) =>
      paintRoute(context, [
        { x: -0.4, y: 0 },
        { x: 0.6, y: 0 },
      ]),
    ),
    legendItem("After a click", (context) =>
      paintPreview(context, NOTHING, {
        ...NOTHING,
        cut: { walls: [origin], cost: 1, inside: [], outside: [], paths: [] },
      }),
    ),
    legendItem("Cannot be sealed", (context) => paintUnsealable(context, origin)),
  );
}
