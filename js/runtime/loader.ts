import { BastionError, invalid } from "../errors";
import { decodeBinary, type InlineBinary } from "./binary";
import { type Exports, Exchange } from "./exchange";

declare const WebAssembly: { validate(bytes: Uint8Array): boolean } | undefined;

export interface Embedded<Module> {
  simd: boolean;
  binary: InlineBinary;
  createModule: (options: { wasmBinary: Uint8Array }) => Module;
}

type Run<Module extends Exports> = <Result>(work: (exchange: Exchange<Module>) => Result) => Result;

/** An instance that one holder has to itself, so that state can stay in it between calls. */
export interface Lease<Module extends Exports> {
  /** Throws from the moment that a call has not come to a clean end. */
  run: Run<Module>;
  /** Hands the instance on. Without this, the garbage collector frees it with the lease. */
  end(): void;
}

export type Runner<Module extends Exports> = Run<Module> & {
  /** `holder` names, for a message, what is lost if a call is cut short. */
  lease(holder: string): Lease<Module>;
  /** Whether the next call has an instance ready. */
  isLoaded(): boolean;
};

/** Memory never shrinks, so an instance that a huge grid grew past this is let go. */
const LARGEST_KEPT_MEMORY = 16 * 1024 * 1024;

function unsupportedRuntime(simd: boolean): BastionError {
  const message =
    typeof WebAssembly !== "undefined" && simd
      ? 'this runtime has no WebAssembly SIMD; use "screeps-bastion/legacy"'
      : "this runtime cannot run WebAssembly; use Node 10 or later";
  return new BastionError("UNSUPPORTED_RUNTIME", message);
}

/**
 * Gives a function that runs `work` on an instance of the module, which it makes on first use.
 *
 * A CPU timeout runs no `finally` and leaves the instance corrupt. So the instance is out of its
 * cache during a call, and goes back only after a normal return or an error of our own.
 */
export function createRunner<Module extends Exports>(embedded: Embedded<Module>): Runner<Module> {
  let wasmBinary: Uint8Array | undefined;
  let idle: Exchange<Module> | undefined;

  function instantiate(): Exchange<Module> {
    if (typeof WebAssembly === "undefined") throw unsupportedRuntime(embedded.simd);
    wasmBinary ??= decodeBinary(embedded.binary);
    try {
      return new Exchange(embedded.createModule({ wasmBinary }));
    } catch (error) {
      if (error instanceof RangeError) throw outOfMemory();
      const isRefused = error instanceof Error && error.name === "CompileError";
      throw isRefused || !WebAssembly.validate(wasmBinary)
        ? unsupportedRuntime(embedded.simd)
        : error;
    }
  }

  function release(exchange: Exchange<Module>): void {
    if (exchange.module.HEAPU8.length <= LARGEST_KEPT_MEMORY) idle = exchange;
  }

  function take(): Exchange<Module> {
    const exchange = idle ?? instantiate();
    idle = undefined;
    return exchange;
  }

  const run: Run<Module> = (work) => runGuarded(take(), work, release);

  function lease(holder: string): Lease<Module> {
    let held: Exchange<Module> | undefined = take();
    const keep = (exchange: Exchange<Module>): void => {
      held = exchange;
    };
    const borrow = (): Exchange<Module> => {
      const exchange = held;
      held = undefined;
      if (exchange) return exchange;
      throw invalid(`${holder} lost its state in an interrupted call (a CPU timeout?); start anew`);
    };
    return {
      run: (work) => runGuarded(borrow(), work, keep),
      end: () => {
        release(borrow());
      },
    };
  }

  return Object.assign(run, { lease, isLoaded: () => idle !== undefined });
}

/** Calls `keep` only if the instance is still sound. */
function runGuarded<Module extends Exports, Result>(
  exchange: Exchange<Module>,
  work: (exchange: Exchange<Module>) => Result,
  keep: (exchange: Exchange<Module>) => void,
): Result {
  const finish = (): void => {
    exchange.module.freeBlocks();
    keep(exchange);
  };
  try {
    const result = work(exchange);
    finish();
    return result;
  } catch (error) {
    if (error instanceof BastionError) finish();
    // The only abort that the library has is a failed allocation.
    else if (error instanceof Error && error.message.startsWith("Aborted(")) throw outOfMemory();
    throw error;
  }
}

function outOfMemory(): BastionError {
  return new BastionError("TOO_LARGE", "there is not enough memory; use a smaller grid");
}
