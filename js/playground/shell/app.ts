// The header, the tabs, the address, and the keys that work everywhere.

import { LINK_START } from "../../formats/link";
import type { AppState } from "../document/app-state";
import { linkTo } from "../document/link";
import { Opener } from "../opening/opener";
import { button, element, isTyping } from "./dom";
import { copy } from "./export";
import { notice, showNotice } from "./notice";
import { roomControls } from "./room-controls";
import type { Tab } from "./tab";

const TAB_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Shows the tab that the address names after its `#`, or else the first. */
export function mountApp(app: AppState, tabsByName: Record<string, Tab>): void {
  const opener = new Opener(app);
  const pages = Object.entries(tabsByName).map(([name, tab], index) => {
    const tabButton = button(name, () => select(index));
    tabButton.role = "tab";
    Object.assign(tab.element, { role: "tabpanel", ariaLabel: name });
    return { tab, tabButton, hash: `#${name.toLowerCase()}` };
  });
  let shown: number | undefined;
  const activeTab = () => pages[shown ?? 0].tab;
  const indexOf = (hash: string) => pages.findIndex((page) => page.hash === hash);

  function select(index: number): void {
    // This also takes a link's contents out of the address, so that a reload does not open them again.
    history.replaceState(null, "", location.pathname + pages[index].hash);
    if (index === shown) return;
    if (shown !== undefined) {
      activeTab().cancel();
      activeTab().hide?.();
    }
    shown = index;
    app.tab = pages[index].hash;
    pages.forEach(({ tab, tabButton }, other) => {
      tab.element.hidden = other !== index;
      tabButton.ariaSelected = String(other === index);
      tabButton.tabIndex = other === index ? 0 : -1;
    });
    activeTab().element.querySelector(".summary")?.prepend(notice);
    activeTab().show?.();
  }

  function undoOrRedo(direction: "undo" | "redo"): void {
    if (activeTab().cancel() && direction === "undo") return;
    const hash = app[direction]();
    if (hash) select(indexOf(hash));
  }

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "y" && key !== "z") return;
      undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (key === "escape") activeTab().cancel();
    // A closed list would take a letter for the start of one of its items.
    else if (
      !activeTab().key(event) &&
      !(event.target instanceof HTMLSelectElement && /^\S$/.test(key))
    )
      return;
    event.preventDefault();
  }

  function stepThroughTabs({ key }: KeyboardEvent): void {
    const step = TAB_STEPS[key];
    if (!step) return;
    const index = ((shown ?? 0) + step + pages.length) % pages.length;
    select(index);
    pages[index].tabButton.focus();
  }

  function followAddress(): void {
    const { search, hash } = location;
    select(Math.max(indexOf(hash.split("?")[0]), 0));
    if (LINK_START.test(search + hash)) opener.open([search + hash], "the link");
  }

  function copyLink(): void {
    const link = linkTo(app.workspace);
    copy(link).then(
      () => showNotice("Copied a link to this room, with all your work on it."),
      () => showNotice(`Copy this link: ${link}`),
    );
  }

  const undo = button("Undo", () => undoOrRedo("undo"), "Ctrl+Z");
  const redo = button("Redo", () => undoOrRedo("redo"), "Ctrl+Shift+Z");
  app.watch(() => ([undo.disabled, redo.disabled] = [!app.canUndo, !app.canRedo]));
  const tabButtons = pages.map(({ tabButton }) => tabButton);
  document.body.append(
    element(
      "header",
      {},
      element("h1", {}, "Bastion"),
      element("div", { role: "tablist", onkeydown: stepThroughTabs }, ...tabButtons),
      ...roomControls(app, opener),
      button("Copy link", copyLink, "Holds this room, its plan and its settings"),
      undo,
      redo,
    ),
    element("main", {}, ...pages.map(({ tab }) => tab.element)),
  );
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  followAddress();
}
