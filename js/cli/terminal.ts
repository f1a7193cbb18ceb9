const STYLES = {
  bold: 1,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 34,
  magenta: 35,
  cyan: 36,
  grey: 90,
};
export type Style = keyof typeof STYLES;
export type Stylist = (text: string, style: Style) => string;

/** Control characters steer a terminal, and the others reorder what it shows. */
const STEERING = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replace(STEERING, "\ufffd");
}

export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

export function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}

export const unstyled: Stylist = (text) => text;

/** Colours text for a terminal, unless NO_COLOR is set. */
export function stylistFor(stream: NodeJS.WriteStream): Stylist {
  if (!isTerminal(stream) || process.env.NO_COLOR) return unstyled;
  return (text, style) => `\x1b[${STYLES[style]}m${text}\x1b[0m`;
}

const secrets: RegExp[] = [];

/** Keeps `secret` out of every report. A short one inside a longer word is chance. */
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
  process.stderr.write(`${stylistFor(process.stderr)("bastion:", "bold")} ${printable(message)}\n`);
}

/** Aligns `textColumns` to the left, and the others to the right. */
export function tabulate(rows: string[][], textColumns = [0]): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column].length), 0),
  );
  const pad = (cell: string, column: number) =>
    textColumns.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
