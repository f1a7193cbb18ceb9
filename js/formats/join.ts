// Joins what several files say of each room, and finds what is missing or contradictory.

import { BastionError, describe, invalid } from "../errors";
import { MOST_SOURCES } from "../model/facts";
import { type Position, showPosition } from "../model/geometry";
import { coordinatesOf, roomNameAt } from "../model/room-names";
import { byStructure } from "../model/structures";
import { distinct } from "./fields";
import { namesARoom, ROOM_NAME } from "./names";
import { type FileRoom, type FileWorldRoom, type RoomPart, withoutUndefined } from "./parts";

export interface RoomProblem {
  name?: string;
  /** What is wrong, with the room's name. */
  message: string;
}

export interface RoomScan {
  rooms: FileRoom[];
  problems: RoomProblem[];
}

type Group = RoomPart[];

const has = (group: Group, key: keyof RoomPart) => group.some((part) => part[key] !== undefined);
const firstOf = <Key extends keyof RoomPart>(group: Group, key: Key) =>
  group.find((part) => part[key] !== undefined)?.[key];
/** An empty list of sources says nothing, since some files have one whatever they hold. */
export const hasObjects = (group: Group) =>
  group.some(({ controller, sources, mineral }) => controller ?? mineral ?? sources?.length);
const isWhole = (group: Group) => has(group, "terrain") && has(group, "controller");

/**
 * Parts go together by name. One without a name is a room of its own if it is whole; what is not
 * whole goes with the only other room, unless their names differ.
 */
function groupParts(given: RoomPart[]): Group[] {
  const rooms = given.filter(({ terrain }) => terrain);
  const isForAnyRoom = ({ name, plan, terrain }: RoomPart) =>
    rooms.length > 0 && plan && !terrain && !namesARoom(name, rooms);
  const parts = given.map((part) => (isForAnyRoom(part) ? { ...part, name: undefined } : part));
  const byName = new Map<string | RoomPart, Group>();
  for (const part of parts) {
    const group = byName.get(part.name ?? part);
    if (group) group.push(part);
    else byName.set(part.name ?? part, [part]);
  }
  const groups = Array.from(byName.values());
  const count = (test: (group: Group) => boolean) => groups.filter(test).length;
  const isOneRoom =
    count((group) => has(group, "name")) <= 1 &&
    count((group) => has(group, "terrain")) <= 1 &&
    !has(parts, "problem");
  return isOneRoom && parts.length > 0 ? [parts] : groups;
}

/** The value on which all parts that have one agree. */
function agreedValue<Key extends keyof RoomPart>(
  group: Group,
  key: Key,
  identify: (value: NonNullable<RoomPart[Key]>) => string,
): RoomPart[Key] | undefined {
  const values = group.map((part) => part[key]).filter((value) => value != null);
  if (values.length > 1 && new Set(values.map(identify)).size > 1) {
    throw invalid(`it is given more than once, with different ${key}; give one version of it`);
  }
  return values[0];
}

function whatIsMissing(group: Group): string {
  if (!has(group, "terrain")) {
    if (has(group, "plan")) return "a plan with no room; add a file with its terrain and objects";
    return "objects with no terrain; add the reply of /api/game/room-terrain, or another file with it";
  }
  if (hasObjects(group)) return "it has no controller, so no base can stand in it";
  return "terrain with no objects; add its controller and sources, or the reply of /api/game/room-objects";
}

/** Undefined for a room of a world that has no controller. */
function joinRoom(group: Group): FileRoom | undefined {
  const problem = firstOf(group, "problem");
  if (problem) throw problem;
  if (!has(group, "controller") && group.every((part) => part.isInWorld)) return undefined;
  const terrain = agreedValue(group, "terrain", String);
  const controller = agreedValue(group, "controller", showPosition);
  if (!terrain || !controller) throw invalid(whatIsMissing(group));

  const showAll = (tiles: Position[]) => distinct(tiles).map(showPosition).sort().join();
  const withSources = group.filter((part) => part.sources?.length);
  const sources = distinct(agreedValue(withSources, "sources", showAll) ?? []);
  if (sources.length === 0 || sources.length > MOST_SOURCES) {
    throw invalid(`it has ${sources.length} sources, but a base needs 1 to ${MOST_SOURCES}`);
  }
  const mineral = agreedValue(group, "mineral", showPosition);
  const built = firstOf(group, "structures") ?? firstOf(group, "plan")?.buildings;
  return withoutUndefined({
    name: firstOf(group, "name"),
    terrain,
    controller,
    sources,
    mineral: group.find((part) => part.mineral?.mineralType)?.mineral ?? mineral,
    structures: built && byStructure((type) => built[type].map(({ x, y }) => ({ x, y }))),
    rcl: firstOf(group, "rcl"),
  });
}

/** A name that is not the game's could be anything, so a message quotes it. */
function labelOf(name: string | undefined, index: number, count: number): string {
  if (name === undefined) return count > 1 ? `room ${index + 1} of ${count}: ` : "";
  return `room ${ROOM_NAME.exec(name)?.[0] === name ? name : describe(name)}: `;
}

/** The rooms that have a terrain and the game's coordinates for a name, claimable or not. */
export function joinWorld(parts: RoomPart[]): FileWorldRoom[] {
  const world: FileWorldRoom[] = [];
  for (const group of groupParts(parts)) {
    const [at, terrain] = [coordinatesOf(firstOf(group, "name") ?? ""), firstOf(group, "terrain")];
    if (!at || !terrain || has(group, "problem")) continue;
    world.push(
      withoutUndefined({
        name: roomNameAt(at),
        terrain,
        controller: firstOf(group, "controller"),
        sources: distinct(group.find((part) => part.sources?.length)?.sources ?? []),
        mineral: firstOf(group, "mineral"),
        keeperLairs: firstOf(group, "keeperLairs"),
        owner: firstOf(group, "owner"),
      }),
    );
  }
  return world;
}

export function joinRooms(parts: RoomPart[]): RoomScan {
  const scan: RoomScan = { rooms: [], problems: [] };
  const groups = groupParts(parts);
  const hasWholeRoom = groups.some(isWhole);
  groups.forEach((group, index) => {
    const name = firstOf(group, "name");
    // Among several rooms, a plan without a name is for whichever the caller picks.
    const isUnnamedPlan = name === undefined && has(group, "plan") && !has(group, "terrain");
    if (isUnnamedPlan && hasWholeRoom) return;
    try {
      const room = joinRoom(group);
      if (room) scan.rooms.push(room);
    } catch (error) {
      if (!(error instanceof BastionError)) throw error;
      const message = labelOf(name, index, groups.length) + error.message;
      scan.problems.push(withoutUndefined({ name, message }));
    }
  });
  // A world may have rooms without a controller, but not without any object at all.
  if (scan.rooms.length + scan.problems.length === 0 && parts.length > 0 && !hasObjects(parts))
    scan.problems.push({ message: whatIsMissing(parts) });
  return scan;
}
