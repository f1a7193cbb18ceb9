import type { Position } from "./model/geometry";

export type ErrorCode =
  | "INVALID_INPUT"
  | "TOO_LARGE"
  | "UNSEALABLE"
  | "NO_FIT"
  | "UNSUPPORTED_FORMAT"
  | "UNSUPPORTED_RUNTIME";

/** Every failure of this package. The next call always works. */
export class BastionError extends Error {
  readonly code: ErrorCode;
  /** The tiles at fault, where there are any. */
  readonly positions: Position[];
  /** For `NO_FIT`, the option without which a base fits, where there is one. */
  declare readonly option?: string;

  constructor(code: ErrorCode, message: string, positions: Position[] = [], option?: string) {
    super(message);
    this.name = "BastionError";
    this.code = code;
    this.positions = positions;
    if (option) this.option = option;
  }
}

// Each entry bundles its own copy of the class, and `instanceof` should hold across them.
Object.defineProperty(BastionError, Symbol.hasInstance, {
  value(this: object, value: unknown): boolean {
    if (this !== BastionError) return Object.prototype.isPrototypeOf.call(this, value as object);
    return value instanceof Error && value.name === "BastionError";
  },
});

export function invalid(message: string): BastionError {
  return new BastionError("INVALID_INPUT", message);
}

export function isNoFit(error: unknown): error is BastionError {
  return error instanceof BastionError && error.code === "NO_FIT";
}

const LONGEST_QUOTE = 40;

/** A short form of any value, for a message. It never calls into the value. */
export function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value,
    );
  }
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object") return value === null ? "null" : "an object";
  if (typeof value === "number") return String(value);
  if (typeof value === "boolean") return String(value);
  return typeof value;
}

export function mustBe(name: string, expected: string, value: unknown): BastionError {
  return invalid(`${name} must be ${expected}, but is ${describe(value)}`);
}
