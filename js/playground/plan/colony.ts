// The remote mines of a plan, and the rooms around it. The home lies on tiles 0 to 49, and the others beside it.

import { type PlanLike, planRemotes, type Remotes, type RemoteSource } from "screeps-bastion";
import { MINE_COLOR, runsOf } from "../../draw/draw-remotes";
import { COLORS } from "../../draw/looks";
import { layersOfRoom } from "../../draw/scene";
import type { FileRoom, FileWorldRoom } from "../../formats";
import { ROOM_SIDE } from "../../model/facts";
import { type Position, rangeBetween } from "../../model/geometry";
import { coordinatesOf } from "../../model/room-names";
import type { Viewport } from "../shell/camera";
import { strokeRoute } from "../shell/controls";
import { paintLabel, paintMarks, paintTerrain, pixelOf } from "../shell/painting";

/** Rooms matter up to twice the mines' usual reach, since a home that far away can claim a mine. */
const FARTHEST_ROOM = 4;
const UNMINED_OPACITY = 0.45;
/** A road's least width, and how far a label lies from what it names, in the page's pixels. */
const ROAD_PIXELS = 2;
const LABEL_PIXELS = 12;

export interface Colony {
  home: string;
  remotes: Remotes;
  /** The square of tiles that holds the home and all that is built for the mines. */
  bounds: Viewport;
  /** The other rooms in those bounds. */
  rooms: FileWorldRoom[];
}

/** The part of a world that matters to a room. Empty if the room has no place in it. */
export function neighborsOf(
  { name = "" }: FileRoom,
  world: readonly FileWorldRoom[],
): FileWorldRoom[] {
  const home = coordinatesOf(name);
  return world.filter((other) => {
    const at = coordinatesOf(other.name);
    const range = home && at ? rangeBetween(at, home) : 0;
    return range > 0 && range <= FARTHEST_ROOM;
  });
}

/** Where a tile of the room called `name` lies on the board. */
export function placeOf(home: string, name: string, { x, y }: Position = { x: 0, y: 0 }): Position {
  const [from, to] = [home, name].map((each) => coordinatesOf(each) as Position);
  return { x: x + ROOM_SIDE * (to.x - from.x), y: y + ROOM_SIDE * (to.y - from.y) };
}

const isIn = ({ x, y }: Position, area: Viewport) =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

export function colonyOf(room: FileRoom, plan: PlanLike, world: readonly FileWorldRoom[]): Colony {
  const home = room.name ?? "";
  const remotes = planRemotes(room, plan, world);
  const corners = [home, ...Object.keys(remotes.rooms)].map((name) => placeOf(home, name));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const side = ROOM_SIDE + Math.max(Math.max(...xs) - x, Math.max(...ys) - y);
  const bounds = { x, y, width: side, height: side };
  return {
    home,
    remotes,
    bounds,
    rooms: world.filter(({ name }) => isIn(placeOf(home, name), bounds)),
  };
}

function inRoom(context: CanvasRenderingContext2D, corner: Position, paint: () => void): void {
  context.save();
  context.translate(corner.x, corner.y);
  paint();
  context.restore();
}

/** Paints the rooms around the home, and the mines over them and over the home. */
export function paintColony(
  context: CanvasRenderingContext2D,
  { home, remotes, rooms }: Colony,
): void {
  const pixel = pixelOf(context);
  for (const room of rooms) {
    inRoom(context, placeOf(home, room.name), () => {
      context.globalAlpha = room.name in remotes.rooms ? 1 : UNMINED_OPACITY;
      paintTerrain(context, Uint8Array.from(room.terrain, Number));
      paintMarks(context, layersOfRoom(room));
      context.globalAlpha = 1;
      const note = room.owner ? ", owned" : room.keeperLairs?.length ? ", keepers" : "";
      paintLabel(
        context,
        { x: ROOM_SIDE / 2, y: LABEL_PIXELS * pixel },
        room.name + note,
        COLORS.white,
      );
    });
  }
  for (const [name, { buildings }] of Object.entries(remotes.rooms)) {
    inRoom(context, placeOf(home, name), () => {
      for (const run of runsOf(buildings.road))
        strokeRoute(context, [run[0], ...run], MINE_COLOR, Math.max(0.3, ROAD_PIXELS * pixel));
      paintMarks(context, [{ mark: "container", tiles: buildings.container }]);
    });
  }
  remotes.sources.forEach((source, index) => {
    const { x, y } = placeOf(home, source.room, source);
    paintLabel(context, { x: x + 0.5, y: y - LABEL_PIXELS * pixel }, String(index + 1), MINE_COLOR);
  });
}

/** What the board says of a tile outside the home. */
export function describeRemoteTile({ home, remotes, rooms }: Colony, tile: Position): string {
  const size = { width: ROOM_SIDE, height: ROOM_SIDE };
  const room = rooms.find(({ name }) => isIn(tile, { ...placeOf(home, name), ...size }));
  if (!room) return "";
  const corner = placeOf(home, room.name);
  const isNear = (source: RemoteSource) =>
    rangeBetween(placeOf(home, source.room, source), tile) <= 1;
  const index = remotes.sources.findIndex(isNear);
  const mine =
    index < 0 ? "" : `\nmine ${index + 1} · ${remotes.sources[index].net.toFixed(1)} energy a tick`;
  return `${room.name} · ${tile.x - corner.x}, ${tile.y - corner.y}${mine}`;
}
