// JavaScript's half of bindings/block.hpp and bindings/record.hpp.

import { BastionError } from "../errors";
import { POSITION } from "../model/facts";
import { type Position, showPosition } from "../model/geometry";
import type { Block, Failure, MainModule } from "../wasm/grids";

/** What every module has. Growth replaces its heaps, so none is kept across a call. */
export interface Exports extends Pick<MainModule, "borrowBlock" | "freeBlocks"> {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
}

/** A module whose calls can fail. */
type Failing = Exports & Pick<MainModule, "ErrorCode">;

/** How the elements of a block lie in its 32-bit words. js/model/facts.ts has these from the C++. */
interface Layout<Element extends string, Field extends string> {
  element: Element;
  words: number;
  offsets: Record<Field, number>;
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

  // Each `send` method gives the block of a copy, or the address 0 for what is left out.

  sendBytes(bytes: Uint8Array | undefined): Block<"byte"> {
    if (bytes === undefined) return 0 as Block<"byte">;
    const address = this.module.borrowBlock(bytes.length);
    this.module.HEAPU8.set(bytes, address);
    return address as Block<"byte">;
  }

  sendIntegers(integers: readonly number[] | undefined): Block<"int"> {
    return this.sendWords({ element: "int" }, integers);
  }

  /** For a caller that has laid the words out itself. */
  sendWords<Element extends string>(
    _layout: { element: Element },
    words: ArrayLike<number> | undefined,
  ): Block<NoInfer<Element>> {
    if (words === undefined) return 0 as Block<Element>;
    const address = this.module.borrowBlock(4 * words.length);
    this.module.HEAP32.set(words, address >> 2);
    return address as Block<Element>;
  }

  sendRecords<Element extends string, Field extends string>(
    layout: Layout<Element, Field>,
    records: readonly Record<NoInfer<Field>, number>[] | undefined,
  ): Block<NoInfer<Element>> {
    if (records === undefined) return 0 as Block<Element>;
    const address = this.module.borrowBlock(4 * layout.words * records.length);
    const words = this.module.HEAP32;
    for (const field in layout.offsets) {
      let word = (address >> 2) + layout.offsets[field];
      for (let index = 0; index < records.length; index++, word += layout.words)
        words[word] = records[index][field];
    }
    return address as Block<Element>;
  }

  sendPositions(positions: readonly Position[] | undefined): Block<"Position"> {
    return this.sendRecords(POSITION, positions);
  }

  /** A copy of the block, in a buffer of its own. */
  bytesOf(block: Block<"byte" | "TileValue">): Uint8Array {
    return this.module.HEAPU8.slice(block, block + this.byteCountAt(block));
  }

  integersOf(block: Block<"int">): number[] {
    return Array.from(this.wordsOf({ element: "int" }, block));
  }

  /** A view of the block, which the next call into the module may spoil. */
  wordsOf<Element extends string>(
    _layout: { element: Element },
    block: Block<NoInfer<Element>>,
  ): Int32Array {
    return this.module.HEAP32.subarray(block >> 2, (block + this.byteCountAt(block)) >> 2);
  }

  recordsOf<Element extends string, Field extends string>(
    layout: Layout<Element, Field>,
    block: Block<NoInfer<Element>>,
  ): Record<Field, number>[] {
    const words = this.wordsOf(layout, block);
    const records = [];
    for (let first = 0; first < words.length; first += layout.words) {
      const record = {} as Record<Field, number>;
      for (const field in layout.offsets) record[field] = words[first + layout.offsets[field]];
      records.push(record);
    }
    return records;
  }

  /** `recordsOf` for positions, written out because every cut returns through it. */
  positionsOf(block: Block<"Position">): Position[] {
    const { x, y } = POSITION.offsets;
    const words = this.module.HEAP32;
    const end = (block + this.byteCountAt(block)) >> 2;
    const positions = [];
    for (let first = block >> 2; first < end; first += POSITION.words) {
      positions.push({ x: words[first + x], y: words[first + y] });
    }
    return positions;
  }

  /** Throws a failure as a `BastionError`. */
  check(this: Exchange<Failing>, failure: Failure | undefined): void {
    if (failure === undefined) return;
    const { code, message: cause, rule, subject, option } = failure;
    const positions = this.positionsOf(failure.positions);
    const broken = rule && `no layout keeps the rule "${rule}": `;
    const message =
      broken + (subject && `${subject}: `) + cause + blame(option) + atFault(positions);
    const name = nameIn<Failing["ErrorCode"]>(this.module.ErrorCode, code);
    throw new BastionError(name, message, positions, option.split(".")[0]);
  }

  unwrap<Value>(
    this: Exchange<Failing>,
    outcome: { error: Failure | undefined; value: Value },
  ): Value {
    this.check(outcome.error);
    return outcome.value;
  }

  private byteCountAt(address: number): number {
    return this.module.HEAP32[(address >> 2) - 1];
  }
}
