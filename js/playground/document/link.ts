// The page's own link. It is a share link like those of screeps-tools, so the file readers take it too.

import { jsonOfLinks, LINK_START, writeLink } from "../../formats/link";
import { EXAMPLE } from "../maze/drawing";
import { parseRecord, readWork, recordText, workFields } from "./records";
import { currentWork, mazeOf, withRoomSet, withWork, type Workspace } from "./workspace";

/** A link that holds the current room and all work on it, after the `#`, so that no host is sent them. */
export function linkTo(workspace: Workspace): string {
  const maze = mazeOf(workspace);
  const work = { ...currentWork(workspace), maze: maze === EXAMPLE ? undefined : maze };
  const fields = { ...workFields(work), before: undefined };
  return writeLink(
    recordText(fields),
    location.origin + location.pathname + location.hash.split("?")[0],
  );
}

/** Whether a text is a share link, and no JSON that has one in it. */
export const isLink = (text: unknown): text is string =>
  typeof text === "string" && LINK_START.test(text) && !/^\s*[[{]/.test(text);

/** The workspace with the room and work of this page's link beside its own, or undefined for another tool's link. */
export function withLink(workspace: Workspace, text: string): Workspace | undefined {
  const [json] = jsonOfLinks(text);
  if (!json.startsWith('{"draft":')) return undefined;
  const work = readWork(parseRecord(json));
  const rooms = { entries: [{ room: work.room }], world: [], isShared: true };
  return withWork(withRoomSet(workspace, rooms), work);
}
