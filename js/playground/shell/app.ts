// The header, the tabs and the keys that work everywhere.

import { button, element, isTyping } from "./dom";
import type { Library } from "./library";
import { notice } from "./notice";
import { roomControls } from "./room-controls";
import type { Tab } from "./tab";

const TAB_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function dispatchKey(event: KeyboardEvent, tab: Tab): void {
  if (event.defaultPrevented || event.altKey || isTyping(event)) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) tab.redo();
    else if (key === "z") tab.undo();
    else return;
  } else if (event.target instanceof HTMLSelectElement || !tab.key?.(event)) return;
  event.preventDefault();
}

/** Shows the tab that the address names after its `#`, or else the first. */
export function mountApp(library: Library, tabsByName: Record<string, Tab>): void {
  const pages = Object.entries(tabsByName).map(([name, tab], index) => {
    const handle = button(name, () => select(index));
    handle.role = "tab";
    Object.assign(tab.element, { role: "tabpanel", ariaLabel: name });
    return { tab, handle, hash: `#${name.toLowerCase()}` };
  });
  let shown: number | undefined;

  function select(index: number): void {
    if (index === shown) return;
    if (shown !== undefined) pages[shown].tab.hide?.();
    shown = index;
    pages.forEach(({ tab, handle }, other) => {
      tab.element.hidden = other !== index;
      handle.ariaSelected = String(other === index);
      handle.tabIndex = other === index ? 0 : -1;
    });
    history.replaceState(null, "", pages[index].hash);
    pages[index].tab.show?.();
  }

  function stepThroughTabs({ key }: KeyboardEvent): void {
    const step = TAB_STEPS[key];
    if (!step) return;
    const index = ((shown ?? 0) + step + pages.length) % pages.length;
    select(index);
    pages[index].handle.focus();
  }

  const activeTab = () => pages[shown ?? 0].tab;
  const followAddress = () =>
    select(
      Math.max(
        0,
        pages.findIndex(({ hash }) => hash === location.hash),
      ),
    );
  document.body.append(
    element(
      "header",
      {},
      element("h1", {}, "Bastion"),
      element(
        "div",
        { role: "tablist", onkeydown: stepThroughTabs },
        ...pages.map(({ handle }) => handle),
      ),
      ...roomControls(library),
      button("Undo", () => activeTab().undo(), "Ctrl+Z"),
      button("Redo", () => activeTab().redo(), "Ctrl+Shift+Z"),
    ),
    element("main", {}, ...pages.map(({ tab }) => tab.element)),
    notice,
  );
  addEventListener("keydown", (event) => dispatchKey(event, activeTab()));
  addEventListener("hashchange", followAddress);
  followAddress();
}
