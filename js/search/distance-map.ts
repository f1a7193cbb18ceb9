import { type Place, type Position, positionAt, STEPS } from "../geometry";
import { type Board, readBoard, type Walls } from "../input/board";
import { readPosition, readTileSet, type TileSet } from "../input/tile-set";
import { GRID_OPTIONS, type GridOptions, readInteger, readOptions } from "../input/values";
import type { Exchange } from "../runtime/exchange";
import { withWallsModule } from "../runtime/walls-module";
import type { MainModule } from "../wasm/walls";
import { type CostedBoard, type Costs, readCosts } from "./costs";
import { Field, type FieldValues, receiveValues } from "./field";

export interface DistanceOptions extends GridOptions {
  costs?: Costs;
}

export interface PathOptions extends DistanceOptions {
  /** The path ends within this range of the target, as with `PathFinder`. The default is 0. */
  range?: number;
}

interface SearchRequest extends CostedBoard {
  origins: Uint8Array;
  targets?: Uint8Array;
  range?: number;
  wantsDirections?: boolean;
}

const DISTANCE_OPTIONS = [...GRID_OPTIONS, "costs"];
const PATH_OPTIONS = [...DISTANCE_OPTIONS, "range"];
/** Further than any two tiles are apart. */
const LONGEST_RANGE = 2048;

function callSearch(exchange: Exchange<MainModule>, request: SearchRequest): Exchange<MainModule> {
  const { board, range = 0, wantsDirections = false } = request;
  const [terrain, brokenLinks, origins, costs, targets] = exchange.send(
    board.terrain,
    board.brokenLinks,
    request.origins,
    request.costs,
    request.targets,
  );
  return exchange.receive(
    exchange.module.search(
      board.width,
      board.height,
      board.neighbors,
      terrain,
      brokenLinks,
      origins,
      costs,
      targets,
      range,
      wantsDirections,
    ),
  );
}

function searchValues(request: SearchRequest): FieldValues {
  return withWallsModule((exchange) => receiveValues(callSearch(exchange, request), request.board));
}

/** Each tile's steps, or least cost, from the nearest origin. */
export class DistanceMap extends Field {
  private directions: FieldValues | undefined;

  /** @internal */
  constructor(
    width: number,
    height: number,
    values: FieldValues,
    private readonly findDirections: () => FieldValues,
  ) {
    super(width, height, values);
  }

  /** A cheapest path from an origin, with both of its ends, or `null` where there is none. */
  pathTo(position: Place): Position[] | null {
    let { x, y } = readPosition(position, "position", this);
    if (this.get(x, y) === Infinity) return null;
    const directions = (this.directions ??= this.findDirections());
    const path = [{ x, y }];
    for (let back; (back = directions[y * this.width + x]) < STEPS.length;) {
      x += STEPS[back].x;
      y += STEPS[back].y;
      path.push({ x, y });
    }
    return path.reverse();
  }

  /** The reached tile with the highest distance; of several, the first in reading order. */
  farthest(): Position {
    const { values, unreached } = this;
    let best = 0;
    for (let tile = 0, highest = -1; tile < values.length; tile++) {
      if (values[tile] > highest && values[tile] !== unreached) highest = values[(best = tile)];
    }
    return positionAt(best, this.width);
  }
}

export function computeDistanceMap(
  board: Board,
  origins: Uint8Array,
  costs?: Uint8Array,
): DistanceMap {
  const values = searchValues({ board, origins, costs });
  if (costs !== undefined) {
    const directions = searchValues({ board, origins, costs, wantsDirections: true });
    return new DistanceMap(board.width, board.height, values, () => directions);
  }
  // The masks may be the caller's and change later, but steps alone tell walls and origins.
  const map: DistanceMap = new DistanceMap(board.width, board.height, values, () =>
    searchValues({
      board: { ...board, terrain: Uint8Array.from(values, (steps) => +(steps === map.unreached)) },
      origins: Uint8Array.from(values, (steps) => +(steps === 0)),
      costs,
      wantsDirections: true,
    }),
  );
  return map;
}

/** Steps, or least cost, from the nearest origin. An origin may lie on a wall, as a source does. */
export function distanceMap(
  origins: TileSet,
  isWall: Walls,
  options?: DistanceOptions,
): DistanceMap {
  const given = readOptions(options, DISTANCE_OPTIONS);
  const { board, costs } = readCosts(given.costs, readBoard(isWall, given));
  return computeDistanceMap(board, readTileSet(origins, "origins", board), costs);
}

/** A cheapest path with both of its ends, or `null` where there is none. */
export function findPath(
  from: TileSet,
  to: TileSet,
  isWall: Walls,
  options?: PathOptions,
): Position[] | null {
  const given = readOptions(options, PATH_OPTIONS);
  const range = given.range === undefined ? 0 : readInteger(given.range, "range", 0);
  const { board, costs } = readCosts(given.costs, readBoard(isWall, given));
  const request = {
    board,
    costs,
    origins: readTileSet(from, "from", board),
    targets: readTileSet(to, "to", board),
    range: Math.min(range, LONGEST_RANGE),
  };
  const path = withWallsModule((exchange) => callSearch(exchange, request).positions());
  return path.length > 0 ? path : null;
}
