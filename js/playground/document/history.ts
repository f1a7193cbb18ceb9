const MOST_STEPS = 200;

/** Undo and redo over states that are never changed in place. */
export class History<State> {
  private states: State[];
  private index = 0;

  constructor(first: State) {
    this.states = [first];
  }

  get current(): State {
    return this.states[this.index];
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.states.length - 1;
  }

  /** Makes `state` the current one, and forgets what could be redone. */
  push(state: State): void {
    this.states = [...this.states.slice(0, this.index + 1).slice(-MOST_STEPS), state];
    this.index = this.states.length - 1;
  }

  /** Puts `state` in the current one's place, without a step. */
  replace(state: State): void {
    this.states[this.index] = state;
  }

  undo(): void {
    if (this.canUndo) this.index--;
  }

  redo(): void {
    if (this.canRedo) this.index++;
  }
}
