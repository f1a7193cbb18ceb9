import { isTerminal } from "../terminal";

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1b[K";

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  private readonly start = performance.now();
  private done = 0;
  /** Undefined while the bar is not on the screen. */
  private drawnAt: number | undefined;

  constructor(private readonly total: number) {}

  advance(): void {
    this.done++;
    const now = performance.now();
    if (!isTerminal(process.stderr) || now - (this.drawnAt ?? -Infinity) < REDRAW_MS) return;
    const share = this.done / this.total;
    const bar = "#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const secondsLeft = Math.ceil(((now - this.start) / 1000) * (1 / share - 1));
    const line = `[${bar}] ${this.done}/${this.total} rooms, ${secondsLeft} s left`;
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || Infinity) - 1));
    this.drawnAt = now;
  }

  /** Keeps the bar out of what `write` puts on the same terminal. */
  above(write: () => void, stream: NodeJS.WriteStream = process.stderr): void {
    if (stream.isTTY) this.erase();
    write();
  }

  erase(): void {
    if (this.drawnAt !== undefined) process.stderr.write(ERASE_LINE);
    this.drawnAt = undefined;
  }
}
