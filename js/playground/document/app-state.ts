import { History } from "./history";
import { currentWork, type RoomWork, withWork, type Workspace } from "./workspace";

/** A workspace, and the tab in which it was made. */
interface Step {
  workspace: Workspace;
  tab?: string;
}

/** The workspace that all tabs share, with its undo history. Every change goes through here. */
export class AppState {
  /** The visible tab. */
  tab: string | undefined;
  private readonly history: History<Step>;
  private readonly listeners: (() => void)[] = [];

  constructor(workspace: Workspace) {
    this.history = new History<Step>({ workspace });
  }

  get workspace(): Workspace {
    return this.history.current.workspace;
  }

  get work(): RoomWork {
    return currentWork(this.workspace);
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

  /** Like `watch`, but only for changes to the values that `partsOf` lists. */
  watchParts(partsOf: () => unknown[], listener: () => void): void {
    let seen: unknown[] | undefined;
    this.watch(() => {
      const [before, parts] = [seen, partsOf()];
      seen = parts;
      if (parts.some((part, index) => !before || part !== before[index])) listener();
    });
  }

  /** Makes `workspace` the current one, as a step that can be undone. */
  commit(workspace: Workspace): void {
    this.history.push({ workspace, tab: this.tab });
    this.notify();
  }

  commitWork(change: Partial<RoomWork>): void {
    this.commit(withWork(this.workspace, change));
  }

  /** Adds to the last step what follows from it, such as the plan that its search found. */
  amendWork(change: Partial<RoomWork>): void {
    this.history.replace({ ...this.history.current, workspace: withWork(this.workspace, change) });
    this.notify();
  }

  /** Returns the tab in which the undone change was made. */
  undo(): string | undefined {
    if (!this.canUndo) return undefined;
    const { tab } = this.history.current;
    this.history.undo();
    this.notify();
    return tab;
  }

  redo(): string | undefined {
    if (!this.canRedo) return undefined;
    this.history.redo();
    this.notify();
    return this.history.current.tab;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
