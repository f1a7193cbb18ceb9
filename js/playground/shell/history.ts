const MOST_STEPS = 200;

/** Undo and redo over states that are never changed once they are pushed. */
export class History<State> {
  private states: State[];
  private index = 0;

  constructor(first: State) {
    this.states = [first];
  }

  get current(): State {
    return this.states[this.index];
  }

  /** Makes `state` the current one, and forgets what could be redone. */
  push(state: State): void {
    this.states = [...this.states.slice(0, this.index + 1).slice(-MOST_STEPS), state];
    this.index = this.states.length - 1;
  }

  /** Forgets everything but `state`. */
  reset(state: State): void {
    this.states = [state];
    this.index = 0;
  }

  /** The state before, or undefined if there is none. */
  undo(): State | undefined {
    return this.index > 0 ? this.states[--this.index] : undefined;
  }

  /** The state that was last undone, or undefined if there is none. */
  redo(): State | undefined {
    return this.index < this.states.length - 1 ? this.states[++this.index] : undefined;
  }
}
