// The bundler makes these modules from js/wasm/, with SIMD or without.

declare module "#wasm/walls" {
  const embedded: import("./loader").Embedded<import("../wasm/walls").MainModule>;
  export default embedded;
}

declare module "#wasm/planner" {
  const embedded: import("./loader").Embedded<import("../wasm/planner").MainModule>;
  export default embedded;
}
