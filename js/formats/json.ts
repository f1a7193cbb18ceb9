// JSON as people save it: one value or several in a row, maybe with lines of other text around.

import JSON5 from "json5";
import { tooLarge, unreadable } from "./content";

/** The deepest format takes seven levels; a server's database holds users' data that takes more. */
const MOST_DEPTH = 200;
/** More than a real world of 512 MB has. Past this, `JSON.parse` can end the process. */
const MOST_VALUES = 25_000_000;
const MOST_DOCUMENTS = 1_000_000;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,[]{}',
  (character) => character.charCodeAt(0),
);

/** A bracket that starts a line or follows a value. `[W1N1]` is a title, and no list. */
const OPENING = /(?:^|[\]}],?)[^\S\n]{0,200}(\{|\[(?=\s*(?:[[\]{"]|\d+\s*,|$(?!\s))))/gm;
/** Such as `module.exports =`, `export default` or `const plan =`, before a list or an object. */
export const MODULE_START =
  /^[ \t]{0,16}(?:(?:module\.)?exports(?:\.\w+)? *=|export +default|(?:export +)?(?:const|let|var) +\w+ *=)\s{0,200}(?=[[{])/m;
const BREAK_IN_TERRAIN = /([0-3]{10})[ \t\\]{0,8}\r?\n\s*(?=[0-3"])/g;

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (text[at] === "\n") line++;
  return line;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at;
  }
  return text.length;
}

/** Where the list or object at `start` closes, found without building it. */
function closingBracket(text: string, start: number, seen: { values: number }): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = closingQuote(text, at);
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (--depth === 0) return at;
    } else if (code === COMMA || code === OPEN_LIST || code === OPEN_OBJECT) {
      if (code !== COMMA && ++depth > MOST_DEPTH) {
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

function parse(
  text: string,
  start: number,
  end: number,
  parser: Pick<JSON, "parse"> = JSON,
): unknown {
  const json = text.slice(start, end);
  try {
    return JSON.parse(json);
  } catch (error) {
    try {
      return parser.parse(json.replace(BREAK_IN_TERRAIN, "$1"));
    } catch {
      // The parser quotes the file, whose control characters would steer a terminal.
      const cause = (error as Error).message.replace(/[^ -~]+/g, " ");
      throw unreadable(`the JSON that starts on line ${lineAt(text, start)} is broken: ${cause}`);
    }
  }
}

export const hasJson = (text: string): boolean => new RegExp(OPENING).test(text);

/** The value that a module of JavaScript exports, which may be written as people write code. */
export function parseModule(code: string): unknown {
  const { index, 0: head } = MODULE_START.exec(code) as RegExpExecArray;
  const start = index + head.length;
  return parse(code, start, closingBracket(code, start, { values: 0 }) + 1, JSON5);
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
    visit(parse(text, start, opening.lastIndex + 1));
  }
}
