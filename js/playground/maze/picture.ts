import type { Line, Position } from "screeps-bastion";
import { COLORS } from "../../draw/looks";
import { strokeRoute } from "../shell/controls";
import { element } from "../shell/dom";
import { fillTiles, legendItem } from "../shell/painting";
import { type LineTool, MAZE_SIZE, regionOf } from "./drawing";
import type { Solution } from "./robot";
import type { Walker } from "./walkers";

type Context = CanvasRenderingContext2D;

const ICON_COLORS = ["#4d9de0", "#ff9a4d", "#d98cf0", "#4fd75c", "#7fd8f0", "#f08cae"];
const BACKGROUND = "#23262c";
const LATTICE = "#4a505c";
const SEEN = "#3b4656";
const WALL_WIDTH = 0.14;

export function iconName(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

function disc(context: Context, { x, y }: Position, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
  context.fill();
}

export function paintBackground(context: Context): void {
  const { width, height } = MAZE_SIZE;
  context.fillStyle = BACKGROUND;
  context.fillRect(0, 0, width, height);
  context.fillStyle = context.strokeStyle = LATTICE;
  context.lineWidth = 0.06;
  context.strokeRect(0, 0, width, height);
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) context.fillRect(x - 0.04, y - 0.04, 0.08, 0.08);
  }
}

export function paintLines(context: Context, lines: readonly Line[], color = COLORS.white): void {
  context.strokeStyle = color;
  context.lineWidth = WALL_WIDTH;
  context.lineCap = "round";
  context.beginPath();
  for (const { p1, p2 } of lines) {
    context.moveTo(p1.x, p1.y);
    context.lineTo(p2.x, p2.y);
  }
  context.stroke();
}

/** Paints the ends of a drag, and what an eraser covers. */
export function paintDrag(context: Context, tool: LineTool, drag: Line): void {
  const { p1, p2 } = drag;
  const erases = tool === "eraseLine" || tool === "eraseRectangle";
  if (tool === "eraseRectangle" && regionOf(drag)) {
    context.fillStyle = `${COLORS.power}40`;
    context.fillRect(p1.x, p1.y, p2.x - p1.x, p2.y - p1.y);
  } else if (erases) {
    paintLines(context, [drag], `${COLORS.power}a0`);
  }
  for (const { x, y } of [p1, p2]) {
    disc(context, { x: x - 0.5, y: y - 0.5 }, 0.2, erases ? COLORS.power : COLORS.energy);
  }
}

export function paintTarget(context: Context, cell: Position): void {
  disc(context, cell, 0.42, COLORS.energy);
  disc(context, cell, 0.29, COLORS.dark);
  disc(context, cell, 0.17, COLORS.energy);
}

export function paintRobot(context: Context, { x, y }: Position): void {
  strokeRoute(
    context,
    [
      { x, y },
      { x, y: y - 0.36 },
    ],
    COLORS.mineral,
    0.08,
  );
  context.fillStyle = COLORS.mineral;
  context.beginPath();
  context.roundRect(x + 0.14, y + 0.3, 0.72, 0.56, 0.12);
  context.fill();
  for (const side of [-0.16, 0.16]) disc(context, { x: x + side, y: y + 0.05 }, 0.09, COLORS.dark);
}

function paintIcon(context: Context, place: Position, index: number, isShutIn: boolean): void {
  disc(context, place, 0.42, isShutIn ? COLORS.power : COLORS.dark);
  disc(context, place, 0.33, isShutIn ? COLORS.light : ICON_COLORS[index]);
  context.save();
  context.translate(place.x + 0.5, place.y + 0.5);
  // Browsers round a font's size, so the letter is set large and scaled down.
  context.scale(0.03, 0.03);
  context.font = "bold 16px system-ui, sans-serif";
  context.textAlign = "center";
  context.fillStyle = COLORS.dark;
  context.fillText(iconName(index), 0, 6);
  context.restore();
}

function paintStart(context: Context, cell: Position, index: number): void {
  disc(context, cell, 0.3, ICON_COLORS[index]);
  disc(context, cell, 0.22, BACKGROUND);
}

/** `progress` is the share of the last step that the icons have covered. */
export function paintWalkers(context: Context, walkers: readonly Walker[], progress: number): void {
  const placeOf = ({ from, at }: Walker) => ({
    x: from.x + (at.x - from.x) * progress,
    y: from.y + (at.y - from.y) * progress,
  });
  for (const walker of walkers) {
    const { index, start, at, route } = walker;
    strokeRoute(context, [placeOf(walker), at, ...(route ?? [])], `${ICON_COLORS[index]}a0`, 0.09);
    paintStart(context, start, index);
  }
  for (const walker of walkers) paintIcon(context, placeOf(walker), walker.index, !walker.route);
}

export function paintSeen(context: Context, cells: readonly Position[]): void {
  fillTiles(context, cells, SEEN);
}

/** The flood's colour, from teal at the target to violet at the last cell to fill. */
function floodColor(share: number): string {
  return `hsl(${170 + 110 * share} 55% ${38 - 8 * share}%)`;
}

function paintWay(context: Context, way: readonly Position[]): void {
  strokeRoute(context, way, COLORS.energy, 0.18);
}

/** Paints the flood after `steps` steps, and the way once the flood has reached the robot. */
export function paintFlood(context: Context, { waves, way }: Solution, steps: number): void {
  waves.slice(0, steps + 1).forEach((wave, step) => {
    fillTiles(context, wave, floodColor(step / waves.length));
  });
  if (steps >= way.length - 1) paintWay(context, way);
}

export function createLegend(): HTMLElement {
  const cell = { x: 0, y: 0 };
  return element(
    "ul",
    { className: "legend" },
    legendItem("Thin wall", (context) =>
      paintLines(context, [{ p1: { x: 0, y: 1 }, p2: { x: 1, y: 0 } }]),
    ),
    legendItem("Icon", (context) => paintIcon(context, cell, 0, false)),
    legendItem("Its start", (context) => paintStart(context, cell, 0)),
    legendItem("Shut in", (context) => paintIcon(context, cell, 0, true)),
    legendItem("Target", (context) => paintTarget(context, cell)),
    legendItem("Robot", (context) => paintRobot(context, cell)),
    legendItem("Explored", (context) => paintSeen(context, [cell])),
    legendItem("Flooded early", (context) => fillTiles(context, [cell], floodColor(0))),
    legendItem("Flooded late", (context) => fillTiles(context, [cell], floodColor(1))),
    legendItem("Shortest way", (context) =>
      paintWay(context, [
        { x: -0.5, y: 0 },
        { x: 0.5, y: 0 },
      ]),
    ),
  );
}
