// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
    let HEAP32: any;
}
interface WasmModule {
}

interface EmbindModule {
  reserveInput(_0: number): number;
  cut(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number, _7: number, _8: number, _9: number, _10: boolean, _11: boolean, _12: boolean): number;
  explore(_0: number): number;
  transform(_0: number, _1: number, _2: number, _3: number, _4: boolean): number;
  search(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number, _6: number, _7: number, _8: number, _9: boolean): number;
  touchedLinks(_0: number, _1: number, _2: number, _3: number, _4: number, _5: number): number;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;
