// Parsers for the values of flags. They check the spelling, and leave the ranges to the library.
import { InvalidArgumentError } from "commander";
import type { Position, Region } from "../model/geometry";

export function examples(...calls: string[]): string {
  return `\nExamples:\n${calls.map((call) => `  bastion ${call}`).join("\n")}`;
}

export function parseNumber(text: string): number {
  if (!/^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(text)) {
    throw new InvalidArgumentError(`"${text}" is not a number.`);
  }
  return Number(text);
}

export function integerFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = parseNumber(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function parsePosition(text: string): Position {
  const parts = text.split(",");
  if (parts.length !== 2) throw new InvalidArgumentError("A tile is written X,Y.");
  const [x, y] = parts.map(parseNumber);
  return { x, y };
}

export function parseTiles(text: string): Position | Region {
  const parts = text.split(",");
  if (parts.length === 2) return parsePosition(text);
  if (parts.length !== 4) {
    throw new InvalidArgumentError("Write a tile as X,Y or a rectangle as LEFT,TOP,RIGHT,BOTTOM.");
  }
  const [left, top, right, bottom] = parts.map(parseNumber);
  return { left, top, right, bottom };
}

export function parsePair(text: string): [name: string, value: string] {
  const match = /^([^=]+)=(.*)$/.exec(text);
  if (match === null) throw new InvalidArgumentError(`"${text}" is not written NAME=VALUE.`);
  return [match[1].trim(), match[2]];
}

/** Reads "a=1,b=2", and adds it to what the same flag gave before. */
export function parseNumbersByName(text: string, before = {}): Record<string, number> {
  const pairs = text.split(",").map(parsePair);
  return {
    ...before,
    ...Object.fromEntries(pairs.map(([name, value]) => [name, parseNumber(value)])),
  };
}

/** Lets a flag be given several times. */
export function repeated<Value>(parse: (text: string) => Value | Value[]) {
  return (text: string, before: Value[] = []): Value[] => before.concat(parse(text));
}
