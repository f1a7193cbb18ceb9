// JavaScript's half of bindings/block.hpp and bindings/record.hpp.

import { BastionError } from "../errors";
import { type Position, showPosition } from "../model/geometry";
import type { Failure, MainModule, Positions } from "../wasm/grids";

/** What every module has. Growth replaces its heaps, so none is kept across a call. */
export interface Exports extends Pick<MainModule, "borrowBlock" | "freeBlocks" | "ErrorCode"> {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
}

const MOST_POSITIONS_SHOWN = 5;

/** The end of a message that names these tiles. */
export function atFault(positions: Position[]): string {
  const shown = positions.slice(0, MOST_POSITIONS_SHOWN).map(showPosition).join(", ");
  const rest = positions.length - MOST_POSITIONS_SHOWN;
  return shown && `. At fault: ${shown}${rest > 0 ? ` and ${rest} more` : ""}`;
}

function blame(option: string): string {
  const culprit = option === "keep.spawn" ? "kept spawn (the option keep)" : `option ${option}`;
  return option && `. The cause is the ${culprit}`;
}

/** The name of a value in one of a module's enums. */
export function nameIn<Enum extends object>(values: Enum, value: Enum[keyof Enum]): keyof Enum {
  return (Object.keys(values) as (keyof Enum)[]).filter((name) => values[name] === value)[0];
}

/** Copies blocks into an instance and out of it. They last until the work on it ends. */
export class Exchange<Module extends Exports> {
  constructor(readonly module: Module) {}

  /** The address of a copy, or 0 for bytes that are left out. */
  sendBytes(bytes: Uint8Array | undefined): number {
    if (bytes === undefined) return 0;
    const address = this.module.borrowBlock(bytes.length);
    this.module.HEAPU8.set(bytes, address);
    return address;
  }

  /** The same for 32-bit integers. */
  sendWords(words: ArrayLike<number> | undefined): number {
    if (words === undefined) return 0;
    const address = this.module.borrowBlock(4 * words.length);
    this.module.HEAP32.set(words, address >> 2);
    return address;
  }

  sendPositions(positions: readonly Position[]): Positions {
    const words = [];
    for (const { x, y } of positions) words.push(x, y);
    return { positions: this.sendWords(words) };
  }

  /** A copy, in a buffer of its own. */
  bytesAt(address: number): Uint8Array {
    return this.module.HEAPU8.slice(address, address + this.byteCountAt(address));
  }

  /** A view, which the next call into the module may spoil. */
  wordsAt(address: number): Int32Array {
    return this.module.HEAP32.subarray(address >> 2, (address + this.byteCountAt(address)) >> 2);
  }

  positionsOf({ positions: address }: Positions): Position[] {
    const words = this.module.HEAP32;
    const end = (address + this.byteCountAt(address)) >> 2;
    const positions = [];
    for (let word = address >> 2; word < end; word += 2) {
      positions.push({ x: words[word], y: words[word + 1] });
    }
    return positions;
  }

  /** Throws a failure as a `BastionError`. */
  check(failure: Failure | undefined): void {
    if (failure === undefined) return;
    const { code, message: cause, rule, subject, option } = failure;
    const positions = this.positionsOf(failure.positions);
    const broken = rule && `no layout keeps the rule "${rule}": `;
    const message =
      broken + (subject && `${subject}: `) + cause + blame(option) + atFault(positions);
    const name = nameIn<Exports["ErrorCode"]>(this.module.ErrorCode, code);
    throw new BastionError(name, message, positions, option.split(".")[0]);
  }

  unwrap<Value>(outcome: { error: Failure | undefined; value: Value }): Value {
    this.check(outcome.error);
    return outcome.value;
  }

  private byteCountAt(address: number): number {
    return this.module.HEAP32[(address >> 2) - 1];
  }
}
