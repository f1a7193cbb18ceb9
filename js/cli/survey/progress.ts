import { MultiBar, type SingleBar } from "cli-progress";
import { isTerminal } from "../terminal";

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  // A SingleBar ends by jumping back to where it began, over the lines that were printed since.
  private readonly display = new MultiBar({
    format: "[{bar}] {value}/{total} rooms, {eta} s left",
    barsize: 24,
    barCompleteChar: "#",
    etaBuffer: 200,
    clearOnComplete: true,
    forceRedraw: true,
    // Otherwise the terminal's wrapping is switched off, and stays off after Ctrl+C.
    linewrap: true,
  });
  private readonly bar: SingleBar | undefined;

  constructor(total: number) {
    if (isTerminal(process.stderr)) this.bar = this.display.create(total, 0);
  }

  advance(): void {
    this.bar?.increment();
  }

  /** Clears the bar's line before a write to `stream`. The next redraw puts the bar below the text. */
  clearFor(stream: NodeJS.WriteStream): void {
    if (this.bar && stream.isTTY) process.stderr.write("\r\x1b[K");
  }

  stop(): void {
    if (this.bar) this.display.stop();
  }
}
