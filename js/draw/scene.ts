// What a picture of a plan shows, whatever draws it.

import { readPartialPlan } from "../input/plan";
import { readRoom } from "../input/room";
import { readInteger, readOptions } from "../input/values";
import { ROOM_SIDE, STRUCTURE_TYPES, TOP_LEVEL } from "../model/facts";
import { MAIN_FIGURES } from "../model/figures";
import { type Position, rangeBetween, tileOf } from "../model/geometry";
import { builtBy, type PartialPlan, tilesOfSpot } from "../model/plan";
import type { RoomData } from "../model/room";
import { isStructureType, nounOf } from "../model/structures";
import type { Mark } from "./looks";
import { type Notes, readNotes } from "./notes";

export interface DrawOptions {
  /** Shows only what is built up to this controller level. The default is 8. */
  rcl?: number;
}

export interface Layer {
  mark: Mark;
  tiles: Position[];
}

export interface Scene {
  terrain: Uint8Array;
  /** The layers from the bottom up. None is empty. */
  layers: Layer[];
  notes: Notes;
  title: string;
  /** The figures, which are those of the finished base. */
  caption: string;
}

function touchesAny(tile: Position, others: Position[]): boolean {
  return others.some((other) => rangeBetween(other, tile) <= 1);
}

/** The layers of a plan at a level. A spot shows from the level of what its creep works with. */
export function layersOfPlan(plan: PartialPlan, rcl: number): Layer[] {
  const { spots, inputLabs } = plan;
  const built = builtBy(plan, rcl);
  const beside = (tiles: Position[], others: Position[]) =>
    tiles.filter((tile) => touchesAny(tile, others));
  const labs = built.lab.map(tileOf);
  const solid = STRUCTURE_TYPES.filter((type) => type !== "road" && type !== "rampart").reverse();
  return [
    { mark: "road", tiles: built.road },
    ...solid.map((mark) => ({ mark, tiles: built[mark] })),
    { mark: "inputLabs", tiles: inputLabs.filter((lab) => labs.includes(tileOf(lab))) },
    { mark: "hub", tiles: beside(tilesOfSpot(spots, "hub"), built.storage) },
    { mark: "miners", tiles: spots.miners },
    {
      mark: "mineralMiner",
      tiles: built.extractor.length > 0 ? tilesOfSpot(spots, "mineralMiner") : [],
    },
    { mark: "upgraders", tiles: spots.upgraders },
    { mark: "fillers", tiles: beside(spots.fillers, [...built.extension, ...built.spawn]) },
    { mark: "rampart", tiles: built.rampart },
  ];
}

export function layersOfRoom({
  controller,
  sources,
  mineral,
}: Partial<Omit<RoomData, "terrain">>): Layer[] {
  return [
    { mark: "controller", tiles: controller ? [controller] : [] },
    { mark: "source", tiles: sources ?? [] },
    { mark: "mineral", tiles: mineral ? [mineral] : [] },
  ];
}

/** Each pair of roads to draw a line between. A diagonal that only cuts a corner is left out. */
export function roadLinks(roads: Position[]): [Position, Position][] {
  const paved = new Set(roads.map(tileOf));
  const isRoad = (x: number, y: number) => x >= 0 && x < ROOM_SIDE && paved.has(tileOf({ x, y }));
  const links: [Position, Position][] = [];
  for (const road of roads) {
    const { x, y } = road;
    if (isRoad(x + 1, y)) links.push([road, { x: x + 1, y }]);
    if (isRoad(x, y + 1)) links.push([road, { x, y: y + 1 }]);
    for (const side of isRoad(x, y + 1) ? [] : [x - 1, x + 1]) {
      if (isRoad(side, y + 1) && !isRoad(side, y)) links.push([road, { x: side, y: y + 1 }]);
    }
  }
  return links;
}

const LABELS: Partial<Record<Mark, string>> = {
  inputLabs: "input lab",
  miners: "miner",
  mineralMiner: "mineral miner",
  upgraders: "upgrader",
  fillers: "filler",
};

/** The words for a mark in a legend. */
export function labelOf(mark: Mark): string {
  return isStructureType(mark) ? nounOf(mark) : (LABELS[mark] ?? mark);
}

export function readShownLevel(rcl: unknown = TOP_LEVEL): number {
  return readInteger(rcl, "rcl", 1, TOP_LEVEL);
}

/** The main figures that the plan has, with the ramparts and walls that it builds. */
function headlineOf({ buildings, figures }: PartialPlan): string {
  const { built = new Set([...buildings.rampart, ...buildings.constructedWall].map(tileOf)).size } =
    figures;
  return MAIN_FIGURES.filter((name) => figures[name] != null)
    .map((name) => (name === "ramparts" ? `ramparts built ${built}` : `${name} ${figures[name]}`))
    .join(", ");
}

/** `more` names the options beside `rcl` that the picture can show. */
export function readScene(
  givenRoom: unknown,
  givenPlan: unknown,
  options?: unknown,
  more: readonly string[] = [],
): Scene {
  const room = readRoom(givenRoom);
  const plan = readPartialPlan(givenPlan);
  const given = readOptions(options, ["rcl", ...more]);
  const rcl = readShownLevel(given.rcl);
  // Control characters would steer a terminal, and XML allows neither them nor half a surrogate.
  const name = (room.name ?? plan.name ?? "").replace(
    /[^ -~\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    "\ufffd",
  );
  const figures = headlineOf(plan);
  const layers = [...layersOfRoom(room), ...layersOfPlan(plan, rcl)];
  return {
    terrain: room.terrain,
    layers: layers.filter(({ tiles }) => tiles.length > 0),
    notes: readNotes(given),
    title: `${name && `${name}, `}RCL ${rcl}`,
    caption: figures && rcl < TOP_LEVEL ? `at RCL ${TOP_LEVEL}: ${figures}` : figures,
  };
}
