import { mustBe } from "../errors";

/** Milliseconds since any fixed moment. */
export type Clock = () => number;

export function timeOn(clock: Clock): number {
  const time: unknown = clock();
  if (typeof time === "number" && Number.isFinite(time)) return time;
  throw mustBe("what clock returns", "a finite number of milliseconds", time);
}

/** What a unit counts as while the clock stands still, as it does in the Simulation room. */
const UNTIMED_UNIT_MS = 1;

/** Times the work units of one `step`. */
export class StepTimer {
  private readonly start: number;
  private now: number;
  private units = 0;

  constructor(
    private readonly clock: Clock,
    private readonly cpuMs: number,
  ) {
    this.start = this.now = timeOn(clock);
  }

  /** Ends what came before the first unit. */
  begin(): void {
    this.now = timeOn(this.clock);
  }

  /** Ends a unit, and gives the ms that it took. */
  lap(): number {
    const [before, read] = [this.now, timeOn(this.clock)];
    this.units++;
    this.now = read === this.start ? read + this.units * UNTIMED_UNIT_MS : read;
    return this.now - before;
  }

  /** Whether a unit of so many ms would end in time. */
  fits(unitMs: number): boolean {
    const left = this.start + this.cpuMs - this.now;
    return left > 0 && unitMs <= left;
  }
}
