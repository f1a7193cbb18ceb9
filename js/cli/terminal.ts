import picocolors from "picocolors";
import { getBorderCharacters, table } from "table";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Control characters, which a terminal obeys, and the marks that reorder the text it shows. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}

/** Colours for a terminal. They do nothing for a pipe, for a file (no stream) or under NO_COLOR. */
export function colorsFor(stream: NodeJS.WriteStream | undefined): Colors {
  return picocolors.createColors(Boolean(stream && isTerminal(stream) && !process.env.NO_COLOR));
}

const secrets: RegExp[] = [];

/** Keeps `secret` out of every report. A short secret is hidden only as a whole word. */
export function hideFromReports(secret: string): void {
  for (const spelling of new Set([secret, JSON.stringify(secret).slice(1, -1)])) {
    const literal = spelling.replace(/\W/g, "\\$&");
    if (literal)
      secrets.push(new RegExp(secret.length < 8 ? `(?<!\\w)${literal}(?!\\w)` : literal, "g"));
  }
}

/** Writes one line to standard error. */
export function report(given: string): void {
  const message = secrets.reduce((text, secret) => text.replace(secret, "[password]"), given);
  process.stderr.write(`${colorsFor(process.stderr).bold("bastion:")} ${printable(message)}\n`);
}

/** The lines of a table without borders. `textColumns` align to the left, the others to the right. */
export function tabulate(rows: string[][], textColumns = [0]): string[] {
  const text = table(rows, {
    border: getBorderCharacters("void"),
    drawHorizontalLine: () => false,
    columns: rows[0].map((_, column) => ({
      alignment: textColumns.includes(column) ? "left" : "right",
      paddingLeft: column === 0 ? 0 : 2,
      paddingRight: 0,
    })),
  });
  return text.trimEnd().split("\n");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
