// The ways to another room: the picker, and files that are picked, dropped or pasted.

import type { AppState } from "../document/app-state";
import {
  isSample,
  type ListedRoom,
  openedRooms,
  SAMPLES,
  withCurrentRoom,
  withoutCurrent,
} from "../document/workspace";
import type { Opener } from "../opening/opener";
import { button, element, hint, isTyping } from "./dom";

/** A room that was opened more than once is numbered, from the earliest on. */
function optionGroup(label: string, rooms: readonly ListedRoom[]): HTMLElement[] {
  const counts = new Map<string, number>();
  const options = rooms.toReversed().map(({ id, entry, isShared }) => {
    const note = isShared ? " (shared)" : entry.plan ? " (with a plan)" : "";
    const text = `${entry.room.name || "Unnamed room"}${note}`;
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return new Option(count > 1 ? `${text}, ${count}` : text, id);
  });
  const group = element("optgroup", { label });
  for (const option of options) group.prepend(option);
  return rooms.length > 0 ? [group] : [];
}

function roomPicker(app: AppState): HTMLElement[] {
  const picker = element("select", { ariaLabel: "Room" });
  const forget = button("Forget", () => app.commit(withoutCurrent(app.workspace)));
  let listed: ListedRoom[] = [];
  app.watch(() => {
    const { workspace } = app;
    const opened = openedRooms(workspace);
    const groups = Object.entries({
      "Your rooms": opened.filter(({ isShared }) => !isShared),
      "Shared with you": opened.filter(({ isShared }) => isShared),
      Samples: SAMPLES,
    });
    const now = groups.flatMap(([, rooms]) => rooms);
    if (now.length !== listed.length || now.some(({ id }, index) => id !== listed[index].id))
      picker.replaceChildren(...groups.flatMap(([label, rooms]) => optionGroup(label, rooms)));
    listed = now;
    picker.value = workspace.current;
    forget.title = isSample(workspace.current)
      ? "Drop your work on this sample"
      : "Drop this room, those opened with it, and your work on them";
  });
  picker.onchange = () => app.commit(withCurrentRoom(app.workspace, listed[picker.selectedIndex]));
  return [picker, forget];
}

function acceptDropsAndPastes(open: (data: DataTransfer) => void): void {
  const highlight = (isOn: boolean) => document.body.classList.toggle("dropping", isOn);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    highlight(false);
    if (event.dataTransfer) open(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (event.clipboardData && !isTyping(event)) open(event.clipboardData);
  });
}

export function roomControls(app: AppState, opener: Opener): HTMLElement[] {
  function open(files: File[], text = ""): void {
    if (files.length > 0) opener.open(files, files.map(({ name }) => name).join(", "));
    else if (text !== "") opener.open([text], "the text");
  }

  const input = element("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => {
    open([...(input.files ?? [])]);
    // Otherwise the same file could not be picked again.
    input.value = "";
  };
  acceptDropsAndPastes((data) => open([...data.files], data.getData("text/plain")));
  return [
    hint("Paste or drop a room, a world or a plan"),
    button("Open…", () => input.click(), "Several files are joined by room name"),
    input,
    ...roomPicker(app),
  ];
}
