// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
    let HEAP32: any;
}
interface WasmModule {
}

interface EmbindModule {
  reserveInput(_0: number): number;
  facts(): number;
  checkPlan(_0: number, _1: number, _2: number): number;
  reviewPlan(_0: number, _1: number, _2: number): number;
  scorePlan(_0: number, _1: number, _2: number): number;
  assignLevels(_0: number, _1: number, _2: number): number;
  openSearch(_0: number, _1: number, _2: number, _3: number): number;
  advanceSearch(_0: number): number;
  bestPlan(): number;
  saveSearch(): number;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;
