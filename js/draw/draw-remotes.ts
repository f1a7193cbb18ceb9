// Remote mines in the game: in each of their rooms, and on the world map.

import { invalid } from "../errors";
import { readRemotes } from "../input/remotes";
import { readChoice, readOptions } from "../input/values";
import type { Remotes, RemoteSource } from "../model/colony";
import { type Position, rangeBetween } from "../model/geometry";
import { COLORS } from "./looks";
import { readOpacity, type VisualLike } from "./visual";

export interface DrawRemotesOptions {
  /** The opacity, from 0 to 1. The default is 0.7. */
  opacity?: number;
  /** Also draws on the world map, where the server has one. The default is true. */
  map?: boolean;
}

interface MapVisualLike {
  poly(points: object[], style: object): unknown;
  text(text: string, at: object, style: object): unknown;
}

declare const RoomVisual: (new (name: string) => VisualLike) | undefined;
declare const RoomPosition: new (x: number, y: number, name: string) => object;
declare const Game: { map?: { visual?: MapVisualLike } } | undefined;

export const MINE_COLOR = "#ffb454";
const DEFAULT_OPACITY = 0.7;

export function labelOfMine({ distance, net }: RemoteSource, index: number): string {
  return `${index + 1}: ${distance} steps, ${net.toFixed(1)} a tick`;
}

export function summaryOf({ sources, net, parts }: Remotes): string {
  return `${sources.length} mine${sources.length === 1 ? "" : "s"}, ${net.toFixed(1)} energy a tick, ${Math.round(parts)} parts`;
}

/** A room's roads as lines. One that branches off starts on the road that it leaves. */
export function runsOf(roads: readonly Position[]): Position[][] {
  const runs: Position[][] = [];
  roads.forEach((road, index) => {
    const touches = (tile: Position) => rangeBetween(tile, road) <= 1;
    if (index === 0 || !touches(roads[index - 1]))
      runs.push(roads.slice(0, index).filter(touches).slice(0, 1));
    runs[runs.length - 1].push(road);
  });
  return runs;
}

/** Draws for this tick, also in rooms that are out of sight. */
export function drawRemotes(remotes: Remotes, options?: DrawRemotesOptions): void {
  const { sources, rooms } = readRemotes(remotes);
  const given = readOptions(options, ["opacity", "map"]);
  const opacity = readOpacity(given.opacity, DEFAULT_OPACITY);
  const isOnMap = readChoice(given.map, "map", [true, false]);
  if (typeof RoomVisual === "undefined")
    throw invalid("there is no RoomVisual: outside the game, use colonyToSvg");
  const map = isOnMap && typeof Game !== "undefined" ? Game.map?.visual : undefined;
  for (const [name, { buildings }] of Object.entries(rooms)) {
    const visual = new RoomVisual(name);
    const onMap = ({ x, y }: Position) => new RoomPosition(x, y, name);
    for (const run of runsOf(buildings.road)) {
      visual.poly(
        [run[0], ...run].map(({ x, y }) => [x, y]),
        { stroke: MINE_COLOR, strokeWidth: 0.2, opacity },
      );
      map?.poly(run.map(onMap), { stroke: MINE_COLOR, strokeWidth: 1, opacity });
    }
    sources.forEach((source, index) => {
      if (source.room !== name) return;
      const { x, y } = source.container;
      const style = { font: 0.7, color: MINE_COLOR, stroke: COLORS.dark };
      visual.rect(x - 0.35, y - 0.35, 0.7, 0.7, { fill: MINE_COLOR, opacity });
      visual.text(labelOfMine(source, index), x, y - 1, style);
      map?.text(source.net.toFixed(1), onMap(source), { fontSize: 6, color: MINE_COLOR, opacity });
    });
  }
}
