// Reads the player's files into rooms and their plans. It runs in a worker, since a world takes seconds.

import type { FileContent, FilePlan, FileRoom } from "../../formats";
import { hasObjects, joinRooms, joinWorld } from "../../formats/join";
import type { RoomPart } from "../../formats/parts";
import { allPartsOf } from "../../formats/read";
import type { RoomEntry, RoomSet } from "../document/workspace";
import type { LonePlan } from "./room-for-plan";

export type ReadResult =
  /** `plan` came with the rooms, but has the name of none of them. */
  | { kind: "rooms"; roomSet: Omit<RoomSet, "id">; plan?: LonePlan; warning?: string }
  | { kind: "plan"; plan: LonePlan }
  /** A part of a room, which the next file may complete. */
  | { kind: "part"; request: string; plan?: LonePlan };

function entryOf(room: FileRoom, plan: FilePlan | undefined): RoomEntry {
  const { structures, ...bare } = room;
  if (plan) return { room: bare, plan };
  // A few roads or walls in an unclaimed room are not a base.
  return structures?.spawn.length
    ? { room: bare, plan: { buildings: structures }, isStanding: true }
    : { room: bare };
}

/** The message that asks for the missing part, if these parts are readable and of one room. */
function requestFor(parts: RoomPart[]): string | undefined {
  const names = new Set(parts.flatMap(({ name }) => name ?? []));
  if (names.size > 1 || parts.some(({ problem }) => problem)) return undefined;
  const hasTerrain = parts.some(({ terrain }) => terrain);
  if (hasTerrain && hasObjects(parts)) return undefined;
  const of = names.size > 0 ? ` of ${[...names][0]}` : "";
  return hasTerrain
    ? `That is the terrain${of}, with no objects. Now open its controller and sources, such as the reply of /api/game/room-objects.`
    : `Those are the objects${of}, with no terrain. Now open that, such as the reply of /api/game/room-terrain.`;
}

function resultOf(parts: RoomPart[]): ReadResult {
  const isLonePlan = ({ plan, terrain }: RoomPart) => plan && !terrain;
  // A plan's controller and sources complete a terrain that came with it.
  const lacksObjects =
    parts.some(({ terrain }) => terrain) && !hasObjects(parts.filter((part) => !isLonePlan(part)));
  const roomParts = parts.filter((part) => !isLonePlan(part) || (lacksObjects && part.controller));
  const { rooms, problems } = joinRooms(roomParts);
  const isFor = (room: FileRoom) => (part: RoomPart) =>
    part.name === undefined ? part.terrain === room.terrain : part.name === room.name;
  const withPlans = parts.filter(({ plan }) => plan);
  const plansWithoutRoom = withPlans
    .filter((part) => isLonePlan(part) && !rooms.some((room) => isFor(room)(part)))
    .map(({ plan, name, controller }) => ({ ...(plan as FilePlan), name, controller }));
  if (plansWithoutRoom.length > 1)
    throw new Error(`it holds ${plansWithoutRoom.length} plans without a room; open one at a time`);
  if (roomParts.length === 0) return { kind: "plan", plan: plansWithoutRoom[0] };
  if (rooms.length === 0) {
    const request = requestFor(roomParts);
    if (request) return { kind: "part", request, plan: plansWithoutRoom[0] };
    throw new Error(problems[0]?.message ?? "no room in it has a controller");
  }
  const entries = rooms.map((room) => entryOf(room, withPlans.find(isFor(room))?.plan));
  const world = joinWorld(roomParts);
  const count = `${problems.length} of ${problems.length + rooms.length} rooms`;
  return {
    kind: "rooms",
    roomSet: { entries, world: world.length > 1 ? world : [] },
    plan: plansWithoutRoom[0],
    warning:
      problems.length > 0 ? `Left out ${count}. The first is ${problems[0].message}` : undefined,
  };
}

/** Reads files. It remembers parts that made no room, since a room's parts are pasted one by one. */
export class Reader {
  private pendingParts: RoomPart[] = [];

  /** Throws if `contents` hold no room, no plan and no part of a room. */
  read(contents: FileContent[]): ReadResult {
    const parts = allPartsOf(contents);
    const result = resultOf(parts);
    if (result.kind === "plan" && result.plan.controller) this.pendingParts = parts;
    if (result.kind !== "part") return result;
    const joined = [...this.pendingParts, ...parts];
    const isWhole = joinRooms(joined).rooms.length > 0;
    this.pendingParts = isWhole ? [] : parts;
    return isWhole ? resultOf(joined) : result;
  }
}
