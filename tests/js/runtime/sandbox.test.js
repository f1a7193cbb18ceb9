const { thrownBy } = require("../support/expectations");
const { MIDDLE, ROOM } = require("../support/fixtures");
const { BUNDLES, WATCH_WASM, loadInSandbox } = require("../support/sandbox");
const { ring, toMask } = require("../support/tiles");

const HOST_GLOBALS = `Buffer TextDecoder TextEncoder atob performance setTimeout process crypto URL
  console require location window document self fetch global globalThis`.split(/\s+/);

const RING = ring(MIDDLE, 1);

describe.each(BUNDLES)("%s in a bare sandbox", (bundle) => {
  test("cuts at once, with no global of Node or a browser", () => {
    const { bastion, run } = loadInSandbox(bundle, "delete this.globalThis;");
    expect(HOST_GLOBALS.filter((name) => run(`typeof ${name}`) !== "undefined")).toEqual([]);
    expect(bastion.minCutWall([], MIDDLE)).toEqual(RING);
    expect(bastion.explainCut("0".repeat(2500), MIDDLE, { weights: () => 2 }).cost).toBe(16);
    expect(thrownBy(() => bastion.minCutWall([], { x: 1, y: 1 })).code).toBe("UNSEALABLE");
  });

  test("defines no global", () => {
    const { bastion, context } = loadInSandbox(bundle);
    bastion.minCutWall([], MIDDLE);
    expect(Object.keys(context)).toEqual(["bastion"]);
  });

  test("takes masks from another realm", () => {
    const { bastion } = loadInSandbox(bundle);
    expect(bastion.minCutWall(new Uint8Array(2500), toMask([MIDDLE], ROOM))).toEqual(RING);
  });

  test("compiles a small module for a plain cut, the grids' for any other, and each once", () => {
    const { bastion, context } = loadInSandbox(bundle, WATCH_WASM);
    const counts = () => [context.made.Module.length, context.made.Instance.length];
    bastion.isInRegion({ left: 1, top: 1, right: 2, bottom: 2 })(MIDDLE);
    expect(counts()).toEqual([0, 0]);

    bastion.minCutWall([], MIDDLE);
    bastion.minCutWall([], MIDDLE, { padding: 2, closestTo: "exits" });
    expect(counts()).toEqual([1, 1]);

    thrownBy(() => bastion.minCutWall([], { x: 1, y: 1 }));
    thrownBy(() => bastion.minCutWall([], []));
    bastion.explainCut([], MIDDLE);
    bastion.minCutWall([], MIDDLE);
    expect(counts()).toEqual([2, 2]);
  });

  test("needs at most 4 MB for a room, and no more with each call", () => {
    const { bastion, context } = loadInSandbox(bundle, WATCH_WASM);
    const cutEveryWay = () => {
      bastion.minCutWall([], MIDDLE);
      bastion.explainCut([], MIDDLE, { weights: () => 2, rewards: [{ tiles: RING, worth: 3 }] });
      thrownBy(() => bastion.minCutWall([], { x: 1, y: 1 }));
    };
    cutEveryWay();
    const memory = Object.values(context.made.Instance[0].exports).find((value) => value.buffer);
    const bytes = memory.buffer.byteLength;
    for (let i = 0; i < 100; i++) cutEveryWay();
    expect(bytes).toBeLessThanOrEqual(4 * 2 ** 20);
    expect(memory.buffer.byteLength).toBe(bytes);
  });
});
