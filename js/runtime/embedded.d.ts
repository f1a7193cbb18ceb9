// The bundler makes these modules from js/wasm/, with SIMD or without.

declare module "#wasm/room_cut" {
  const embedded: import("./loader").Embedded<import("../wasm/room_cut").MainModule>;
  export default embedded;
}

declare module "#wasm/grids" {
  const embedded: import("./loader").Embedded<import("../wasm/grids").MainModule>;
  export default embedded;
}

declare module "#wasm/planner" {
  const embedded: import("./loader").Embedded<import("../wasm/planner").MainModule>;
  export default embedded;
}
