// The workspace: all the rooms and work that the tabs show. None of it is ever changed in place.

import type { PlanLike } from "screeps-bastion";
import type { FileRoom, FileWorldRoom } from "../../formats";
import { type Drawing, EXAMPLE } from "../maze/drawing";
import samples from "../shell/sample-rooms.json";
import { type CutSettings, DEFAULT_CUT } from "../walls/cut-result";
import type { Sketch } from "../walls/sketch";
import { type Design, freshDesign, openedDesign } from "./design";

/** A room as it was opened. */
export interface RoomEntry {
  readonly room: FileRoom;
  readonly plan?: PlanLike;
  /** Whether the plan is what stands in the room. */
  readonly isStanding?: boolean;
}

/** The rooms that were opened together. */
export interface RoomSet {
  readonly id: string;
  readonly entries: readonly RoomEntry[];
  /** The world is empty unless the rooms have neighbours. */
  readonly world: readonly FileWorldRoom[];
  /** Whether the rooms came from a link. */
  readonly isShared?: boolean;
}

/** A room that the player has been in, with the work on it. */
export interface RoomWork {
  readonly room: FileRoom;
  readonly design: Design;
  /** The sketch is missing until the player paints in the Walls tab. */
  readonly sketch?: Sketch;
  readonly cut: CutSettings;
  /** The maze that came with the room's link. In this room it shows in place of the player's own. */
  readonly maze?: Drawing;
}

export interface Workspace {
  /** The opened rooms, the latest set first. */
  readonly roomSets: readonly RoomSet[];
  /** The work on each visited room, by the room's id. */
  readonly workByRoom: Readonly<Record<string, RoomWork>>;
  /** The id of the visible room, which is always in `workByRoom`. */
  readonly current: string;
  /** The player's own maze. */
  readonly maze: Drawing;
}

export interface ListedRoom {
  id: string;
  entry: RoomEntry;
  isShared?: boolean;
}

export const SAMPLES: readonly ListedRoom[] = samples.map((room) => ({
  id: `sample/${room.name}`,
  entry: { room },
}));

const roomSetIdOf = (id: string) => id.split("/")[0];

/** A new id sorts after the earlier ones, and differs between two windows. */
const newRoomSetId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export const isSample = (id: string) => roomSetIdOf(id) === "sample";

export const currentWork = ({ workByRoom, current }: Workspace): RoomWork => workByRoom[current];

export function worldOf({ roomSets, current }: Workspace): readonly FileWorldRoom[] {
  return roomSets.find(({ id }) => id === roomSetIdOf(current))?.world ?? [];
}

/** The rooms of every set, and the rooms with work on them whose set was not stored. */
export function openedRooms({ roomSets, workByRoom }: Workspace): ListedRoom[] {
  const inRoomSets = roomSets.flatMap(({ id, entries, isShared }) =>
    entries.map((entry, index) => ({ id: `${id}/${index}`, entry, isShared })),
  );
  const listed = new Set([...inRoomSets, ...SAMPLES].map(({ id }) => id));
  const unlisted = Object.keys(workByRoom).filter((id) => !listed.has(id));
  return [...inRoomSets, ...unlisted.map((id) => ({ id, entry: { room: workByRoom[id].room } }))];
}

export function withWork(workspace: Workspace, change: Partial<RoomWork>): Workspace {
  const { workByRoom, current } = workspace;
  return {
    ...workspace,
    workByRoom: { ...workByRoom, [current]: { ...workByRoom[current], ...change } },
  };
}

/** The maze that the current room shows. */
export const mazeOf = (workspace: Workspace): Drawing =>
  currentWork(workspace).maze ?? workspace.maze;

export function withMaze(workspace: Workspace, maze: Drawing): Workspace {
  return currentWork(workspace).maze ? withWork(workspace, { maze }) : { ...workspace, maze };
}

/** Goes to a room. A first visit takes nothing from another room, so its plan is the command line's. */
export function withCurrentRoom(workspace: Workspace, { id, entry }: ListedRoom): Workspace {
  if (Object.hasOwn(workspace.workByRoom, id)) return { ...workspace, current: id };
  const { room, plan, isStanding = false } = entry;
  const design = plan ? openedDesign(room, plan, isStanding) : freshDesign();
  return withWork({ ...workspace, current: id }, { room, design, cut: DEFAULT_CUT });
}

/** Adds a set of rooms, and goes to the room at `index`. */
export function withRoomSet(
  workspace: Workspace,
  contents: Omit<RoomSet, "id">,
  index = 0,
): Workspace {
  const roomSet = { ...contents, id: newRoomSetId() };
  const listed = { id: `${roomSet.id}/${index}`, entry: roomSet.entries[index] };
  return withCurrentRoom({ ...workspace, roomSets: [roomSet, ...workspace.roomSets] }, listed);
}

/** Drops the rooms that were opened with the current one, or the work on the current sample. */
export function withoutCurrent(workspace: Workspace): Workspace {
  const { current } = workspace;
  const isGone = (id: string) =>
    isSample(current) ? id === current : roomSetIdOf(id) === roomSetIdOf(current);
  const rest = {
    ...workspace,
    roomSets: workspace.roomSets.filter(({ id }) => !isGone(id)),
    workByRoom: Object.fromEntries(
      Object.entries(workspace.workByRoom).filter(([id]) => !isGone(id)),
    ),
  };
  return withCurrentRoom(
    rest,
    SAMPLES.find(({ id }) => id === current) ?? openedRooms(rest)[0] ?? SAMPLES[0],
  );
}

/** A workspace from whichever of its parts are at hand. If its current room is gone, it goes to another. */
export function workspaceOf(parts: Partial<Workspace>): Workspace {
  const workspace: Workspace = {
    roomSets: [],
    workByRoom: {},
    current: "",
    maze: EXAMPLE,
    ...parts,
  };
  const listed = [...SAMPLES, ...openedRooms(workspace)];
  return withCurrentRoom(workspace, listed.find(({ id }) => id === workspace.current) ?? listed[0]);
}
