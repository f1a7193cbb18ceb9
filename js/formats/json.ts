// JSON as people save it: one value or several in a row, maybe with lines of other text around.

import JSON5 from "json5";
import { tooLarge, unreadable } from "./content";

/** Our deepest format takes seven levels; a server's database holds users' data that takes more. */
const MOST_DEPTH = 200;
/** A real world of 512 MB has fewer values than this. With more, `JSON.parse` can end the process. */
const MOST_VALUES = 25_000_000;
const MOST_DOCUMENTS = 1_000_000;
/** JSON5 takes 20 bytes of memory a character, so a longer document must be strict JSON. */
const LONGEST_JSON5 = 16_000_000;

/** A bracket that starts a line or follows a value. `[W1N1]` is a title, and no list. */
const OPENING = /(?:^|[\]}],?)[^\S\n]{0,200}(\{|\[(?=\s*(?:[[\]{"]|\d+\s*,|$(?!\s))))/gm;
/** The start of a module: `module.exports =`, `export default` or `const plan: Layout =`, before a bracket. */
export const MODULE_START =
  /^[ \t]{0,16}(?:(?:module\.)?exports(?:\.\w+)? *=|export +default|(?:export +)?(?:const|let|var) +\w+(?: *:[^=\n]{1,200}| *)=)\s{0,200}(?=[[{])/m;
/** A line break inside a string of terrain digits, which neither JSON nor JSON5 allows. */
const BREAK_IN_TERRAIN = /([0-3]{10})([ \t\\]{0,8}\r?\n\s*)(?=[0-3"'])/g;
/** A key that code may have and JSON5 may not: a number or the game's constant. Strings and comments match to be passed over. */
const KEY_OF_CODE =
  /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|\/\/.*|\/\*[^]*?\*\/|(?:\b(\d{1,4})|\[(STRUCTURE_\w{1,20})\])(?=\s{0,40}:)/g;

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === "\n") line++;
  return line;
}

function closingQuote(text: string, opening: number): number {
  const quote = text[opening];
  for (let at = text.indexOf(quote, opening + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before--;
    if ((at - before) % 2 === 1) return at;
  }
  return text.length;
}

/** The last character of the comment at `slash`, or `slash` itself if no comment starts there. */
function endOfComment(text: string, slash: number): number {
  const closer = { "/": "\n", "*": "*/" }[text[slash + 1]];
  if (!closer) return slash;
  const at = text.indexOf(closer, slash + 2);
  return at < 0 ? text.length : at + closer.length - 1;
}

/** Where the list or object at `start` closes, found without building it. */
function closingBracket(text: string, start: number, seen: { values: number }): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"' || char === "'") at = closingQuote(text, at);
    else if (char === "/") at = endOfComment(text, at);
    else if (char === "]" || char === "}") {
      if (--depth === 0) return at;
    } else if (char === "," || char === "[" || char === "{") {
      if (char !== "," && ++depth > MOST_DEPTH) {
        throw tooLarge(`the JSON is nested more than ${MOST_DEPTH} deep`);
      }
      if (++seen.values > MOST_VALUES) {
        throw tooLarge(`the JSON has more than ${MOST_VALUES} values`);
      }
    }
  }
  throw unreadable(
    `the JSON that starts on line ${lineAt(text, start)} never closes: ` +
      "the file is cut short, or lacks a quote or a bracket",
  );
}

function broken(text: string, start: number, error: Error) {
  // The parser quotes the file, whose control characters a terminal would obey.
  const cause = error.message
    .replace(/[^ -~]+/g, " ")
    .replace(/^JSON5: (.*) at (\d+):(\d+)$/, (_, what: string, row: string, column: string) => {
      const indent = row === "1" ? start - text.lastIndexOf("\n", start) - 1 : 0;
      const line = lineAt(text, start) + Number(row) - 1;
      return `${what} on line ${line}, column ${indent + Number(column)}`;
    });
  return unreadable(`the JSON that starts on line ${lineAt(text, start)} is broken: ${cause}`);
}

/** Reads JSON5, in files and modules alike. `JSON.parse` reads the strict part of it 50 times as fast. */
export function parseJson(text: string, start = 0, end = text.length): unknown {
  const json = text.slice(start, end);
  try {
    return JSON.parse(json);
  } catch (error) {
    if (json.length > LONGEST_JSON5) throw broken(text, start, error as Error);
  }
  // An escaped line break adds nothing to a string, and keeps the numbers of the lines.
  const escapeBreaks = (_: string, digits: string, gap: string) =>
    digits + "\\\n".repeat(gap.split("\n").length - 1);
  const quoteKey = (text: string, number?: string, constant?: string) =>
    (number ?? constant) ? `"${number ?? constant}"` : text;
  try {
    return JSON5.parse(json.replace(BREAK_IN_TERRAIN, escapeBreaks).replace(KEY_OF_CODE, quoteKey));
  } catch (error) {
    throw broken(text, start, error as Error);
  }
}

export const hasJson = (text: string): boolean => new RegExp(OPENING).test(text);

/** The value that a module of JavaScript exports, which may be written as people write code. */
export function parseModule(code: string): unknown {
  const { index, 0: head } = MODULE_START.exec(code) as RegExpExecArray;
  const start = index + head.length;
  return parseJson(code, start, closingBracket(code, start, { values: 0 }) + 1);
}

/** Visits each list or object at the top of `text`. */
export function forEachJson(text: string, visit: (value: unknown) => void): void {
  const opening = new RegExp(OPENING);
  const seen = { values: 0 };
  let documents = 0;
  while (opening.test(text)) {
    if (++documents > MOST_DOCUMENTS) {
      throw tooLarge(`the file has more than ${MOST_DOCUMENTS} JSON documents`);
    }
    const start = opening.lastIndex - 1;
    opening.lastIndex = closingBracket(text, start, seen);
    visit(parseJson(text, start, opening.lastIndex + 1));
  }
}
