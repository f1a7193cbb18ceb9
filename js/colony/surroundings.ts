// What lies around a home, in the terms of `bastion::Surroundings`.

import { mustBe } from "../errors";
import { readList, readPlaces } from "../input/lists";
import { readCoordinates, readRoomName } from "../input/remotes";
import { readPosition } from "../input/tile-set";
import { checkCount, type Fields, isList, isObject, readInteger } from "../input/values";
import { type RoomLookup, hasKeepers, isOwned, readNeighbor } from "../input/world";
import type { MiningOptions } from "../model/colony";
import { MOST_SOURCES, USUAL_PARTS } from "../model/facts";
import { type Place, type Position, ROOM_SIZE, tileOf } from "../model/geometry";
import type { BuildingsLike } from "../model/plan";
import type { RoomData } from "../model/room";
import { isLeftTo, roomNameAt, roomsAround } from "../model/room-names";
import type { Clock } from "../plan/clock";
import type { PlannerExchange } from "../runtime/planner-module";
import type * as Wire from "../wasm/planner";

export interface RemoteOptions extends MiningOptions {
  /** The roads and containers that exist, by room: a list of roads, lists by type, or an earlier result's `rooms`. */
  standing?: {
    readonly [room: string]:
      readonly Place[] | BuildingsLike | { readonly buildings: BuildingsLike };
  };
  /** What a planner's `step` measures time by. The default is `Game.cpu.getUsed`. */
  clock?: Clock;
}

export const MINING_OPTIONS: readonly (keyof MiningOptions)[] = [
  "parts",
  "reach",
  "avoid",
  "taken",
];
export const REMOTE_OPTIONS = /* @__PURE__ */ (
  MINING_OPTIONS as readonly (keyof RemoteOptions)[]
).concat("standing", "clock");

const USUAL_REACH = 2;
/** A mine beyond this earns next to nothing. */
const MOST_REACH = 5;
/** The most body parts that `parts` may name: twice what three spawns keep alive. */
const MOST_PARTS = 3000;

interface BuiltWays {
  roads: Position[];
  containers: Position[];
}

interface RemoteRoom extends BuiltWays {
  name: string;
  offset: Position;
  terrain: Uint8Array;
  blocked: Position[];
  sources: Position[];
}

export interface Surroundings {
  home: string;
  remoteRooms: RemoteRoom[];
  homeRoads: Position[];
  /** The blocked tiles of the home, and the player's links among those. */
  homeObstacles?: Position[];
  homeLinks?: Position[];
  parts: number;
}

const inTileOrder = (tiles: Position[]) => tiles.sort((one, other) => tileOf(one) - tileOf(other));

function readStanding(standing: unknown = {}): Map<string, BuiltWays> {
  if (!isObject(standing) || isList(standing))
    throw mustBe("standing", "an object keyed by room name", standing);
  checkCount(Object.keys(standing).length, "standing");
  const rooms = new Map<string, BuiltWays>();
  for (const [key, given] of Object.entries(standing)) {
    const room = readRoomName(key, "a key of standing");
    const lists = isList(given)
      ? { road: given }
      : isObject(given) && isObject(given.buildings)
        ? given.buildings
        : given;
    if (!isObject(lists))
      throw mustBe(`standing.${room}`, "a list of roads, or lists by type", given);
    const listOf = (type: string) =>
      inTileOrder(readPlaces(lists[type] ?? [], `standing.${room}.${type}`));
    rooms.set(room, { roads: listOf("road"), containers: listOf("container") });
  }
  return rooms;
}

function readTaken(taken: unknown = []) {
  return readList(taken, "taken", "sources {room, x, y}", (item, name) => {
    const tile = tileOf(readPosition(item, name, ROOM_SIZE));
    const { room, container } = item as Fields;
    const containers =
      container == null ? [] : [readPosition(container, `${name}.container`, ROOM_SIZE)];
    return { room: readRoomName(room, `${name}.room`), tile, containers };
  });
}

export function readMining({ parts = USUAL_PARTS, reach = USUAL_REACH, avoid = [] }: Fields) {
  if (typeof parts !== "number" || !(parts >= 0 && parts <= MOST_PARTS))
    throw mustBe("parts", `a number from 0 to ${MOST_PARTS}`, parts);
  return {
    parts,
    reach: readInteger(reach, "reach", 0, MOST_REACH),
    avoid: readList(avoid, "avoid", "room names", readRoomName),
  };
}

/** With `sparesOtherHomes`, a room that is nearer to another owned room offers no sources. */
export function readSurroundings(
  home: RoomData,
  roomAt: RoomLookup,
  options: Fields,
  sparesOtherHomes = false,
): Surroundings {
  const middle = readCoordinates(home.name, "room.name");
  const { parts, reach, avoid: avoided } = readMining(options);
  const standing = readStanding(options.standing);
  const taken = readTaken(options.taken);
  const rivals = sparesOtherHomes
    ? roomsAround(middle, 2 * reach).filter((at) => isOwned(roomAt(at) ?? {}))
    : [];

  const remoteRooms: RemoteRoom[] = [];
  for (const at of roomsAround(middle, reach)) {
    const name = roomNameAt(at);
    const room = avoided.includes(name) ? undefined : roomAt(at);
    if (!room || isOwned(room) || hasKeepers(room)) continue;
    const { terrain, controller, sources, mineral, obstacles } = readNeighbor(room, at);
    const others = taken.filter((source) => source.room === name);
    const isFree = (source: Position, index: number) =>
      !others.some(({ tile }) => tile === tileOf(source)) &&
      sources.findIndex((other) => tileOf(other) === tileOf(source)) === index;
    const mined =
      controller && !isLeftTo(rivals, at, middle) ? inTileOrder(sources.filter(isFree)) : [];
    if (mined.length > MOST_SOURCES)
      throw mustBe(`the world's ${name}.sources`, `${MOST_SOURCES} or fewer`, sources);
    const blocked = sources.concat(
      obstacles,
      controller ?? [],
      mineral ?? [],
      ...others.map(({ containers }) => containers),
    );
    remoteRooms.push({
      name,
      offset: { x: at.x - middle.x, y: at.y - middle.y },
      terrain,
      blocked: inTileOrder(blocked),
      sources: mined,
      ...(standing.get(name) ?? { roads: [], containers: [] }),
    });
  }
  const name = roomNameAt(middle);
  return { home: name, remoteRooms, homeRoads: standing.get(name)?.roads ?? [], parts };
}

export function sendSurroundings(
  exchange: PlannerExchange,
  around: Surroundings,
): Wire.Surroundings {
  return {
    rooms: around.remoteRooms.map(({ offset, terrain, blocked, sources, roads, containers }) => ({
      offset,
      terrain: exchange.sendBytes(terrain),
      blocked: exchange.sendPositions(blocked),
      sources: exchange.sendPositions(sources),
      roads: exchange.sendPositions(roads),
      containers: exchange.sendPositions(containers),
    })),
    homeRoads: exchange.sendPositions(around.homeRoads),
    homeObstacles: exchange.sendPositions(around.homeObstacles ?? []),
    homeLinks: exchange.sendPositions(around.homeLinks ?? []),
    parts: around.parts,
  };
}
