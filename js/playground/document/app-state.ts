import { currentWork, type RoomWork, withWork, type Workspace } from "./workspace";

const MOST_STEPS = 200;

/** A workspace, and the tab in which it was made. */
interface Step {
  workspace: Workspace;
  tab?: string;
}

/** The workspace that all tabs share, with its undo history. Every change goes through here. */
export class AppState {
  /** The visible tab. */
  tab: string | undefined;
  private steps: Step[];
  private index = 0;
  private readonly listeners: (() => void)[] = [];

  constructor(workspace: Workspace) {
    this.steps = [{ workspace }];
  }

  get workspace(): Workspace {
    return this.steps[this.index].workspace;
  }

  get work(): RoomWork {
    return currentWork(this.workspace);
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.steps.length - 1;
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

  /** Makes `workspace` the current one, as a step to undo. What could be redone is forgotten. */
  commit(workspace: Workspace): void {
    const earlier = this.steps.slice(0, this.index + 1).slice(-MOST_STEPS);
    this.steps = [...earlier, { workspace, tab: this.tab }];
    this.index = earlier.length;
    this.notify();
  }

  commitWork(change: Partial<RoomWork>): void {
    this.commit(withWork(this.workspace, change));
  }

  /** Adds to the last step what follows from it, such as the plan that its search found. */
  amendWork(change: Partial<RoomWork>): void {
    this.steps[this.index].workspace = withWork(this.workspace, change);
    this.notify();
  }

  /** Applies another window's change to every step, so that no undo here takes it back. */
  merge(change: (workspace: Workspace) => Workspace): void {
    for (const step of this.steps) step.workspace = change(step.workspace);
    this.notify();
  }

  /** Returns the tab in which the undone change was made. */
  undo(): string | undefined {
    if (!this.canUndo) return undefined;
    const { tab } = this.steps[this.index--];
    this.notify();
    return tab;
  }

  redo(): string | undefined {
    if (!this.canRedo) return undefined;
    const { tab } = this.steps[++this.index];
    this.notify();
    return tab;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
