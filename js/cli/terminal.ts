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

const secrets: { text: string; pattern: RegExp; mark: string }[] = [];
/** Below this length a secret is hidden only as a whole word. */
const SHORT_SECRET = 8;
const SHORTEST_START = 3;
/** The end of a quote that `describe` has cut short. */
const CUT = '..."';

/** Puts `mark` in the place of `secret` in every report. */
export function hideFromReports(secret: string, mark: string): void {
  for (const text of secret ? new Set([secret, JSON.stringify(secret).slice(1, -1)]) : []) {
    const literal = text.replace(/\W/g, "\\$&");
    const source = secret.length < SHORT_SECRET ? `(?<!\\w)${literal}(?!\\w)` : literal;
    secrets.push({ text, pattern: new RegExp(source, "gi"), mark });
  }
}

function withoutCutSecret(quote: string): string {
  for (const { text, mark } of secrets) {
    for (let length = text.length; length >= SHORTEST_START; length--) {
      const end = quote.slice(-length);
      if (end.toLowerCase() === text.slice(0, length).toLowerCase())
        return quote.slice(0, -length) + mark;
    }
  }
  return quote;
}

/** A text without the secrets, also where one is cut short. Call it before you cut a text. */
export function withoutSecrets(given: string): string {
  const parts = secrets
    .reduce((text, { pattern, mark }) => text.replace(pattern, mark), given)
    .split(CUT);
  return [...parts.slice(0, -1).map(withoutCutSecret), ...parts.slice(-1)].join(CUT);
}

/** Writes one line to standard error. */
export function report(message: string): void {
  const line = printable(withoutSecrets(message));
  process.stderr.write(`${colorsFor(process.stderr).bold("bastion:")} ${line}\n`);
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
