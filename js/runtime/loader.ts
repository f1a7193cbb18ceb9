import { BastionError } from "../errors";
import { decodeBinary, type InlineBinary } from "./binary";
import { type Exports, Exchange } from "./exchange";

declare const WebAssembly: { validate(bytes: Uint8Array): boolean } | undefined;

export interface Embedded<Module> {
  simd: boolean;
  binary: InlineBinary;
  createModule: (options: { wasmBinary: Uint8Array }) => Module;
}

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
export function createRunner<Module extends Exports>(
  embedded: Embedded<Module>,
): <Result>(work: (exchange: Exchange<Module>) => Result) => Result {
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

  return (work) => {
    const exchange = idle ?? instantiate();
    idle = undefined;
    try {
      const result = work(exchange);
      release(exchange);
      return result;
    } catch (error) {
      if (error instanceof BastionError) release(exchange);
      // The only abort that the library has is a failed allocation.
      else if (error instanceof Error && error.message.startsWith("Aborted(")) throw outOfMemory();
      throw error;
    }
  };
}

function outOfMemory(): BastionError {
  return new BastionError("TOO_LARGE", "there is not enough memory; use a smaller grid");
}
