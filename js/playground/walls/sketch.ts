import { distanceMap, distanceTransform, type Position } from "screeps-bastion";
import { type Layer, layersOfRoom } from "../../draw/scene";
import type { FileRoom } from "../../formats";
import { ROOM_SIDE } from "../../model/facts";
import { positionAt, tileOf } from "../../model/geometry";

const TERRAIN = { plain: 0, wall: 1, swamp: 2 } as const;

export type Paint = keyof typeof TERRAIN | "center" | "eraseCenter";

/** A painted room, a byte for each tile. It is never changed in place. */
export interface Sketch {
  terrain: Uint8Array;
  center: Uint8Array;
  /** The sources and the like. Nothing passes or is built on them, so they stay walls. */
  landmarks: Layer[];
}

/** The side of the center that a room starts with: about a small base. */
const FIRST_CENTER_SIDE = 7;
/** Exits farther away than this leave room for a rampart with any padding on offer. */
const SAFE_RANGE = 10;

export function tilesOf(mask: Uint8Array): Position[] {
  return [...mask.keys()].filter((tile) => mask[tile]).map((tile) => positionAt(tile, ROOM_SIDE));
}

/** The top left tile of a square brush, which may lie off the room. */
export function brushCorner({ x, y }: Position, side: number): Position {
  const reach = Math.floor((side - 1) / 2);
  return { x: x - reach, y: y - reach };
}

/** The sketch after the brush has painted at each position; the same object if that changes nothing. */
export function painted(
  sketch: Sketch,
  paint: Paint,
  brushTiles: Position[],
  side: number,
): Sketch {
  const terrain = sketch.terrain.slice();
  const center = sketch.center.slice();
  for (const brushTile of brushTiles) {
    const { x: left, y: top } = brushCorner(brushTile, side);
    for (let y = Math.max(top, 0); y < Math.min(top + side, ROOM_SIDE); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + side, ROOM_SIDE); x++) {
        const tile = y * ROOM_SIDE + x;
        if (paint === "center" || paint === "eraseCenter") center[tile] = +(paint === "center");
        else terrain[tile] = TERRAIN[paint];
        if (terrain[tile] & TERRAIN.wall) center[tile] = 0;
      }
    }
  }
  const next = repainted(sketch, terrain, center);
  const isKept = (value: number, tile: number) =>
    value === sketch.terrain[tile] && next.center[tile] === sketch.center[tile];
  return next.terrain.every(isKept) ? sketch : next;
}

/** A sketch of these two arrays, which it keeps and changes: landmarks become walls outside the center. */
export function repainted(
  { landmarks }: Pick<Sketch, "landmarks">,
  terrain: Uint8Array,
  center: Uint8Array,
): Sketch {
  for (const tile of landmarks.flatMap(({ tiles }) => tiles).map(tileOf)) {
    terrain[tile] = TERRAIN.wall;
    center[tile] = 0;
  }
  return { terrain, center, landmarks };
}

export function sketchOf(room: FileRoom, terrain: Uint8Array, center: Uint8Array): Sketch {
  return repainted({ landmarks: layersOfRoom(room) }, terrain, center);
}

/** A room's first sketch, with a center in its widest space away from the border. */
export function firstSketch(room: FileRoom): Sketch {
  const terrain = Uint8Array.from(room.terrain, Number);
  const space = distanceTransform(terrain).values;
  const last = ROOM_SIDE - 1;
  const toBorder = distanceMap(({ x, y }) => x % last === 0 || y % last === 0, []).values;
  const score = (tile: number) => Math.min(toBorder[tile], SAFE_RANGE) * ROOM_SIDE + space[tile];
  const open = [...terrain.keys()].filter((tile) => space[tile] > 0);
  const best = open.sort((a, b) => score(b) - score(a)).slice(0, 1);
  const brushTiles = best.map((tile) => positionAt(tile, ROOM_SIDE));
  const empty = sketchOf(room, terrain, new Uint8Array(terrain.length));
  return painted(empty, "center", brushTiles, FIRST_CENTER_SIDE);
}
