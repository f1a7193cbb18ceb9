// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
    let HEAP32: any;
}
interface WasmModule {
}

interface EmbindModule {
  freeBlocks(): void;
  cutRoom(terrain: Block<"byte">, center: Block<"byte">, padding: number, hugsExits: boolean): Block<"Position">;
  borrowBlock(_0: number): number;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;

/** The address of a block of elements in the module's memory. */
export type Block<Element extends string> = number & { readonly element: Element };
