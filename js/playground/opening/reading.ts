// From the player's files to rooms and their plans. It runs in a worker, since a world takes seconds.

import type { FileContent, FilePlan, FileRoom } from "../../formats";
import type { RoomPart } from "../../formats/findings";
import { joinRooms, joinWorld } from "../../formats/join";
import { allPartsOf } from "../../formats/read";
import type { Book, Entry } from "../document/workspace";

export type Reading =
  /** `plan` is one that none of the rooms has the name of. */
  | { kind: "rooms"; book: Omit<Book, "id">; plan?: FilePlan; warning?: string }
  | { kind: "plan"; plan: FilePlan }
  /** A part of a room, which the next file may complete. */
  | { kind: "part"; request: string };

function entryOf(room: FileRoom, plan: FilePlan | undefined): Entry {
  const { structures, ...bare } = room;
  if (plan) return { room: bare, plan };
  // A few roads or walls in an unclaimed room are not a base.
  return structures?.spawn.length
    ? { room: bare, plan: { buildings: structures }, isStanding: true }
    : { room: bare };
}

/** What to ask for, if these parts are sound and of one room. */
function requestFor(parts: RoomPart[]): string | undefined {
  const names = new Set(parts.flatMap(({ name }) => name ?? []));
  if (names.size > 1 || parts.some(({ problem }) => problem)) return undefined;
  const hasTerrain = parts.some(({ terrain }) => terrain);
  const hasObjects = parts.some(({ controller, sources }) => controller ?? sources);
  if (hasTerrain === hasObjects) return undefined;
  const of = names.size > 0 ? ` of ${[...names][0]}` : "";
  return hasTerrain
    ? `That is the terrain${of}, with no objects. Now open its controller and sources, such as the reply of /api/game/room-objects.`
    : `Those are the objects${of}, with no terrain. Now open that, such as the reply of /api/game/room-terrain.`;
}

function readingOf(parts: RoomPart[]): Reading {
  const isLoose = ({ plan, terrain, controller }: RoomPart) => plan && !terrain && !controller;
  const loose = parts.filter(isLoose).flatMap(({ plan, name }) => (plan ? { ...plan, name } : []));
  const roomParts = parts.filter((part) => !isLoose(part));
  const { rooms, problems } = joinRooms(roomParts);
  const homeless = loose.filter(
    (plan) => !rooms.some(({ name }) => name !== undefined && name === plan.name),
  );
  if (homeless.length > 1)
    throw new Error(`it holds ${homeless.length} plans without a room; open one at a time`);
  if (roomParts.length === 0) return { kind: "plan", plan: homeless[0] };
  if (rooms.length === 0) {
    const request = requestFor(parts);
    if (request) return { kind: "part", request };
    throw new Error(problems[0]?.message ?? "no room in it has a controller");
  }
  const withPlans = parts.filter(({ plan }) => plan);
  const entries = rooms.map((room) => {
    const isOwn = ({ name, terrain }: RoomPart) =>
      name === undefined ? terrain === room.terrain : name === room.name;
    return entryOf(room, withPlans.find(isOwn)?.plan);
  });
  const world = joinWorld(roomParts);
  const count = `${problems.length} of ${problems.length + rooms.length} rooms`;
  return {
    kind: "rooms",
    book: { entries, world: world.length > 1 ? world : [] },
    plan: homeless[0],
    warning:
      problems.length > 0 ? `Left out ${count}. The first is ${problems[0].message}` : undefined,
  };
}

/** Remembers the last parts that made no room, since a room's parts are pasted one by one. */
export class Reader {
  private leftover: RoomPart[] = [];

  /** Throws the reason why `contents` are of no use. */
  read(contents: FileContent[]): Reading {
    const parts = allPartsOf(contents);
    const reading = readingOf(parts);
    if (reading.kind !== "part") return reading;
    const joined = [...this.leftover, ...parts];
    const isWhole = joinRooms(joined).rooms.length > 0;
    this.leftover = isWhole ? [] : parts;
    return isWhole ? readingOf(joined) : reading;
  }
}
