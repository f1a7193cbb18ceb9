// All that the player has, under every tab. None of it is ever changed in place.

import type { PlanLike } from "screeps-bastion";
import type { FileRoom, FileWorldRoom } from "../../formats";
import { type Drawing, EXAMPLE } from "../maze/drawing";
import samples from "../shell/sample-rooms.json";
import type { CutSettings } from "../walls/outcome";
import type { Sketch } from "../walls/sketch";
import { type Design, freshDesign, openedDesign } from "./design";
import { DEFAULT_SETTINGS } from "./settings";

/** A room as it was opened. */
export interface Entry {
  readonly room: FileRoom;
  readonly plan?: PlanLike;
  /** Whether the plan is what stands in the room. */
  readonly isStanding?: boolean;
}

/** What was opened at one time. */
export interface Book {
  readonly id: string;
  readonly entries: readonly Entry[];
  /** Empty unless the rooms have neighbours. */
  readonly world: readonly FileWorldRoom[];
}

/** A room that the player has been in, with the work on it. */
export interface Sheet {
  readonly room: FileRoom;
  readonly design: Design;
  /** Missing until the Walls tab is painted on. */
  readonly sketch?: Sketch;
}

export interface Workspace {
  /** The latest first. */
  readonly books: readonly Book[];
  /** By the id of their entry. */
  readonly sheets: Readonly<Record<string, Sheet>>;
  /** It always has a sheet. */
  readonly current: string;
  readonly cut: CutSettings;
  readonly maze: Drawing;
}

export interface ListedRoom {
  id: string;
  entry: Entry;
}

export const SAMPLES: readonly ListedRoom[] = samples.map((room) => ({
  id: `sample/${room.name}`,
  entry: { room },
}));

const bookIdOf = (id: string) => id.split("/")[0];

/** Sorts by time, and differs between two windows. */
export const newBookId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

export const isSample = (id: string) => bookIdOf(id) === "sample";

export const sheetOf = ({ sheets, current }: Workspace): Sheet => sheets[current];

export function worldOf({ books, current }: Workspace): readonly FileWorldRoom[] {
  return books.find(({ id }) => id === bookIdOf(current))?.world ?? [];
}

/** The rooms of every book, and those that have a sheet though their book was not kept. */
export function openedRooms({ books, sheets }: Workspace): ListedRoom[] {
  const inBooks = books.flatMap((book) =>
    book.entries.map((entry, index) => ({ id: `${book.id}/${index}`, entry })),
  );
  const listed = new Set([...inBooks, ...SAMPLES].map(({ id }) => id));
  const loose = Object.keys(sheets).filter((id) => !listed.has(id));
  return [...inBooks, ...loose.map((id) => ({ id, entry: { room: sheets[id].room } }))];
}

export function withSheet(workspace: Workspace, change: Partial<Sheet>): Workspace {
  const { sheets, current } = workspace;
  return { ...workspace, sheets: { ...sheets, [current]: { ...sheets[current], ...change } } };
}

/** Goes to a room. On a first visit it takes the settings of the room before. */
export function visiting(workspace: Workspace, { id, entry }: ListedRoom): Workspace {
  if (Object.hasOwn(workspace.sheets, id)) return { ...workspace, current: id };
  const { room, plan, isStanding = false } = entry;
  const settings = (sheetOf(workspace) as Sheet | undefined)?.design.settings ?? DEFAULT_SETTINGS;
  const design = plan ? openedDesign(room, plan, isStanding, settings) : freshDesign(settings);
  return withSheet({ ...workspace, current: id }, { room, design });
}

/** Adds a book, and goes to its entry at `index`. */
export function withBook(workspace: Workspace, contents: Omit<Book, "id">, index = 0): Workspace {
  const book = { ...contents, id: newBookId() };
  const listed = { id: `${book.id}/${index}`, entry: book.entries[index] };
  return visiting({ ...workspace, books: [book, ...workspace.books] }, listed);
}

/** Drops the rooms that were opened with the current one, or the work on the current sample. */
export function withoutCurrent(workspace: Workspace): Workspace {
  const { current } = workspace;
  const isGone = (id: string) =>
    isSample(current) ? id === current : bookIdOf(id) === bookIdOf(current);
  const rest = {
    ...workspace,
    books: workspace.books.filter(({ id }) => !isGone(id)),
    sheets: Object.fromEntries(Object.entries(workspace.sheets).filter(([id]) => !isGone(id))),
  };
  return visiting(
    rest,
    SAMPLES.find(({ id }) => id === current) ?? openedRooms(rest)[0] ?? SAMPLES[0],
  );
}

/** A workspace from whichever of its parts are at hand. */
export function workspaceOf(parts: Partial<Workspace>): Workspace {
  const workspace: Workspace = {
    books: [],
    sheets: {},
    current: "",
    cut: { padding: 0, closestTo: "center" },
    maze: EXAMPLE,
    ...parts,
  };
  const listed = [...SAMPLES, ...openedRooms(workspace)];
  return visiting(workspace, listed.find(({ id }) => id === workspace.current) ?? listed[0]);
}
