import { History } from "./history";
import { type Sheet, sheetOf, withSheet, type Workspace } from "./workspace";

/** A workspace, and the tab in which the change that led to it shows. */
interface Step {
  workspace: Workspace;
  tab?: string;
}

/** The one workspace under all tabs, and its one history. Tabs show it, and change nothing else. */
export class Desk {
  /** The tab on show. */
  tab: string | undefined;
  private readonly history: History<Step>;
  private readonly listeners: (() => void)[] = [];

  constructor(workspace: Workspace) {
    this.history = new History<Step>({ workspace });
  }

  get workspace(): Workspace {
    return this.history.current.workspace;
  }

  get sheet(): Sheet {
    return sheetOf(this.workspace);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** The same, but only for changes to the parts that `partsOf` lists. */
  watchParts(partsOf: () => unknown[], listener: () => void): void {
    let seen: unknown[] | undefined;
    this.watch(() => {
      const [before, parts] = [seen, partsOf()];
      seen = parts;
      if (parts.some((part, index) => !before || part !== before[index])) listener();
    });
  }

  /** One step to undo. */
  commit(workspace: Workspace): void {
    this.history.push({ workspace, tab: this.tab });
    this.announce();
  }

  commitSheet(change: Partial<Sheet>): void {
    this.commit(withSheet(this.workspace, change));
  }

  /** For what follows from the last step, such as the plan that its search found. */
  amendSheet(change: Partial<Sheet>): void {
    this.history.replace({ ...this.history.current, workspace: withSheet(this.workspace, change) });
    this.announce();
  }

  /** Returns the tab in which the step shows. */
  undo(): string | undefined {
    if (!this.canUndo) return undefined;
    const { tab } = this.history.current;
    this.history.undo();
    this.announce();
    return tab;
  }

  redo(): string | undefined {
    if (!this.canRedo) return undefined;
    this.history.redo();
    this.announce();
    return this.history.current.tab;
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
