// The ways to another room: the picker, and files that are picked, dropped or pasted.

import { button, element, hint, isTyping } from "./dom";
import type { Entry, Library } from "./library";
import { hideNotice, messageOf, showNotice } from "./notice";
import { Opener, readFiles } from "./opening";

function roomPicker(library: Library): HTMLElement {
  const picker = element("select", { ariaLabel: "Room" });
  const entries = () => [...library.opened, ...library.samples];
  const group = (label: string, members: readonly Entry[]) => {
    const options = element("optgroup", { label });
    for (const { room, plan } of members) {
      options.append(new Option(`${room.name || "Unnamed room"}${plan ? " (with a plan)" : ""}`));
    }
    return members.length > 0 ? [options] : [];
  };
  let listed: readonly Entry[] | undefined;
  const refresh = () => {
    if (listed !== library.opened) {
      listed = library.opened;
      picker.replaceChildren(...group("Opened", listed), ...group("Samples", library.samples));
    }
    picker.selectedIndex = entries().indexOf(library.current);
  };
  picker.onchange = () => library.choose(entries()[picker.selectedIndex]);
  library.onRoomChange(refresh);
  refresh();
  return picker;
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

export function roomControls(library: Library): HTMLElement[] {
  const opener = new Opener();

  async function open(files: File[], text = ""): Promise<void> {
    if (files.length === 0 && text === "") return;
    try {
      const contents = files.length > 0 ? await readFiles(files) : [text];
      const { entries, warning } = opener.open(contents, library.rooms());
      library.add(entries);
      if (warning) showNotice(warning);
      else hideNotice();
    } catch (error) {
      const subject = files.map(({ name }) => name).join(", ") || "the text";
      showNotice(`Cannot open ${subject}: ${messageOf(error)}`);
    }
  }

  const input = element("input", { type: "file", multiple: true, hidden: true });
  input.onchange = () => {
    void open([...(input.files ?? [])]);
    // Otherwise the same file could not be picked again.
    input.value = "";
  };
  acceptDropsAndPastes((data) => void open([...data.files], data.getData("text/plain")));
  return [
    hint("Paste or drop a room, a world or a plan"),
    button("Open…", () => input.click(), "Several files are joined by room name"),
    input,
    roomPicker(library),
  ];
}
