// JavaScript's half of bindings/exchange.hpp.

import { BastionError, type ErrorCode } from "../errors";
import { type Position, showPosition } from "../geometry";

export interface Exports {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  reserveInput(byteCount: number): number;
}

export type Input = Uint8Array | Int32Array | undefined;

/** In the order of `bastion::ErrorCode`, from 1. */
const ERROR_CODES: ErrorCode[] = ["INVALID_INPUT", "TOO_LARGE", "UNSEALABLE", "NO_FIT"];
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

function alignedLength(input: Input): number {
  return input === undefined ? 0 : (input.byteLength + 15) & ~15;
}

/** Copies a call's arguments into an instance and reads its reply. */
export class Exchange<Module extends Exports> {
  private inputAddress = 0;
  private inputCapacity = 0;
  private cursor = 0;

  constructor(readonly module: Module) {}

  /** The address of a copy of each input, or 0 for one that is left out. */
  send<Inputs extends Input[]>(...inputs: Inputs): { [Index in keyof Inputs]: number } {
    let total = 0;
    for (const input of inputs) total += alignedLength(input);
    if (total > this.inputCapacity) {
      this.inputAddress = this.module.reserveInput(total);
      this.inputCapacity = total;
    }
    const addresses = [];
    let address = this.inputAddress;
    for (const input of inputs) {
      addresses.push(input === undefined ? 0 : address);
      if (input === undefined) continue;
      if (input.BYTES_PER_ELEMENT === 1) this.module.HEAPU8.set(input, address);
      else this.module.HEAP32.set(input, address >> 2);
      address += alignedLength(input);
    }
    return addresses as { [Index in keyof Inputs]: number };
  }

  /** Starts to read the reply at `address`, and throws it if it is an error. */
  receive(address: number): this {
    this.cursor = address >> 2;
    const status = this.integer();
    if (status === 0) return this;
    const [cause, rule, subject, option] = [this.text(), this.text(), this.text(), this.text()];
    const positions = this.positions();
    const broken = rule && `no layout keeps the rule "${rule}": `;
    const message =
      broken + (subject && `${subject}: `) + cause + blame(option) + atFault(positions);
    throw new BastionError(ERROR_CODES[status - 1], message, positions, option.split(".")[0]);
  }

  integer(): number {
    return this.module.HEAP32[this.cursor++];
  }

  /** An ASCII string, given by its address. */
  text(): string {
    const bytes = this.module.HEAPU8;
    const start = this.integer();
    return String.fromCharCode(...bytes.subarray(start, bytes.indexOf(0, start)));
  }

  /** A count, then that many items. */
  list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.integer() }, readItem);
  }

  /** A copy of that many bytes, in a buffer of its own. */
  bytes(count: number): Uint8Array {
    const start = 4 * this.cursor;
    this.cursor += (count + 3) >> 2;
    return this.module.HEAPU8.slice(start, start + count);
  }

  positions(): Position[] {
    const words = this.module.HEAP32;
    const end = 2 * this.integer() + this.cursor;
    const positions = [];
    for (let word = this.cursor; word < end; word += 2) {
      positions.push({ x: words[word], y: words[word + 1] });
    }
    this.cursor = end;
    return positions;
  }
}
