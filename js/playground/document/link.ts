// The page's own link. It is a share link like those of screeps-tools, so the file readers take it too.

import { jsonOfLinks, LINK_START, writeLink } from "../../formats/link";
import { EXAMPLE } from "../maze/drawing";
import { pageFields, parseRecord, readPage, readSheet, recordText, sheetFields } from "./records";
import { sheetOf, withBook, withSheet, type Workspace } from "./workspace";

/** Holds the current room with all work on it. Nothing of that comes before the `#`. */
export function linkTo(workspace: Workspace): string {
  const sheet = sheetOf(workspace);
  const fields = { ...sheetFields(sheet), before: undefined, ...pageFields(workspace) };
  return writeLink(
    recordText(fields),
    location.origin + location.pathname + location.hash.split("?")[0],
  );
}

/** The workspace with what such a link holds as a new room. Undefined if `text` is anything else. */
export function withLink(workspace: Workspace, text: string): Workspace | undefined {
  if (!LINK_START.test(text) || /^\s*[[{]/.test(text)) return undefined;
  const [json] = jsonOfLinks(text);
  if (!json.startsWith('{"draft":')) return undefined;
  const record = parseRecord(json);
  const [sheet, { cut, maze }] = [readSheet(record), readPage(record)];
  const opened = withBook(workspace, { entries: [{ room: sheet.room }], world: [] });
  // A link from somebody who drew no maze leaves the player's own.
  return { ...withSheet(opened, sheet), cut, maze: maze === EXAMPLE ? workspace.maze : maze };
}
