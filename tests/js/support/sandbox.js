const fs = require("node:fs");
const vm = require("node:vm");

/** Every built CommonJS file, by name. */
const BUNDLES = ["", "-walls", "-legacy", "-legacy-walls"].map((end) => `screeps-bastion${end}.js`);

/**
 * Loads a bundle as the game does: in a context with the language's own globals and no others.
 * `prepare` is code that runs there first. The module is the context's global `bastion`.
 */
function loadInSandbox(bundle, prepare = "") {
  const context = vm.createContext({}, { codeGeneration: { strings: false, wasm: true } });
  const run = (code, options) => vm.runInContext(code, context, options);
  const source = fs.readFileSync(require.resolve(`../../../dist/${bundle}`), "utf8");
  run(`delete this.console; ${prepare}`);
  run(`var bastion = (function (module) {
    (function (module, exports) { ${source}\n })(module, module.exports);
    return module.exports;
  })({ exports: {} });`);
  return { context, run, bastion: context.bastion };
}

/** Code for `prepare`: lists what is compiled and instantiated in the global `made`. */
const WATCH_WASM = `
  var made = { Module: [], Instance: [] };
  for (const name of Object.keys(made)) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      construct(target, args) {
        const object = new target(...args);
        made[name].push(object);
        return object;
      },
    });
  }`;

module.exports = { BUNDLES, WATCH_WASM, loadInSandbox };
