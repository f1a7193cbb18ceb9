import { type Board, readBoard, type Walls } from "../input/board";
import { readPosition, readTileSet, type TileSet } from "../input/tile-set";
import { GRID_OPTIONS, type GridOptions, readInteger, readOptions } from "../input/values";
import { STEPS } from "../model/facts";
import { type Place, type Position, positionAt } from "../model/geometry";
import { isPlainRoom, sendBoard, withGridsModule } from "../runtime/grids-module";
import { type Costs, readCosts } from "./costs";
import { Field, type FieldValues, valuesAt } from "./field";

export interface DistanceOptions extends GridOptions {
  costs?: Costs;
}

export interface PathOptions extends DistanceOptions {
  /** The path ends within this range of the target, as with `PathFinder`. The default is 0. */
  range?: number;
}

const DISTANCE_OPTIONS = /* @__PURE__ */ GRID_OPTIONS.concat("costs");
const PATH_OPTIONS = /* @__PURE__ */ DISTANCE_OPTIONS.concat("range");
/** A range that is longer than any two tiles are apart. */
const LONGEST_RANGE = 2048;

function countSteps(board: Board, origins: Uint8Array): FieldValues {
  return withGridsModule((exchange) => {
    const { module } = exchange;
    const starts = exchange.sendBytes(origins);
    const steps =
      (isPlainRoom(board) && module.countStepsInRoom(exchange.sendBytes(board.terrain), starts)) ||
      exchange.unwrap(module.countSteps(sendBoard(exchange, board), starts));
    return valuesAt(exchange, steps, board);
  });
}

function cheapestWalks(board: Board, origins: Uint8Array, costs?: Uint8Array) {
  return withGridsModule((exchange) => {
    const walks = exchange.unwrap(
      exchange.module.cheapestWalks(
        sendBoard(exchange, board),
        exchange.sendBytes(origins),
        exchange.sendBytes(costs),
      ),
    );
    return {
      distances: valuesAt(exchange, walks.distances, board),
      directions: exchange.bytesOf(walks.directions),
    };
  });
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
  if (costs !== undefined) {
    const { distances, directions } = cheapestWalks(board, origins, costs);
    return new DistanceMap(board.width, board.height, distances, () => directions);
  }
  const values = countSteps(board, origins);
  // The masks may be the caller's and change later, but steps alone tell walls and origins.
  const map: DistanceMap = new DistanceMap(board.width, board.height, values, () => {
    const terrain = Uint8Array.from(values, (steps) => +(steps === map.unreached));
    const starts = Uint8Array.from(values, (steps) => +(steps === 0));
    return cheapestWalks({ ...board, terrain }, starts).directions;
  });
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
  const origins = readTileSet(from, "from", board);
  const targets = readTileSet(to, "to", board);
  const path = withGridsModule((exchange) => {
    const found = exchange.module.findPath(
      sendBoard(exchange, board),
      exchange.sendBytes(origins),
      exchange.sendBytes(targets),
      Math.min(range, LONGEST_RANGE),
      exchange.sendBytes(costs),
    );
    return exchange.positionsOf(exchange.unwrap(found));
  });
  return path.length > 0 ? path : null;
}
