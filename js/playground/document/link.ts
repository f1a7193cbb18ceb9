// The page's own link. It is a share link like those of screeps-tools, so the file readers take it too.

import { jsonOfLinks, LINK_START, writeLink } from "../../formats/link";
import { EXAMPLE } from "../maze/drawing";
import { pageFields, parseRecord, readPage, readWork, recordText, workFields } from "./records";
import { currentWork, withRoomSet, withWork, type Workspace } from "./workspace";

/** A link that holds the current room and all work on it, after the `#`, so that no host is sent them. */
export function linkTo(workspace: Workspace): string {
  const work = currentWork(workspace);
  const fields = { ...workFields(work), before: undefined, ...pageFields(workspace) };
  return writeLink(
    recordText(fields),
    location.origin + location.pathname + location.hash.split("?")[0],
  );
}

/** The workspace with the room and work of this page's link, or undefined if `text` is no such link. */
export function withLink(workspace: Workspace, text: string): Workspace | undefined {
  if (!LINK_START.test(text) || /^\s*[[{]/.test(text)) return undefined;
  const [json] = jsonOfLinks(text);
  if (!json.startsWith('{"draft":')) return undefined;
  const record = parseRecord(json);
  const [work, { cut, maze }] = [readWork(record), readPage(record)];
  const opened = withRoomSet(workspace, { entries: [{ room: work.room }], world: [] });
  // A link from somebody who drew no maze leaves the player's own.
  return { ...withWork(opened, work), cut, maze: maze === EXAMPLE ? workspace.maze : maze };
}
