const { thrownBy } = require("../support/expectations");
const { MIDDLE } = require("../support/fixtures");
const { BUNDLES, loadInSandbox } = require("../support/sandbox");

/** What a runtime without SIMD does with a module that uses it. */
const REJECT_SIMD = `
  WebAssembly.validate = () => false;
  WebAssembly.Module = function () {
    throw new WebAssembly.CompileError("invalid local type");
  };`;

function expectUnsupported({ bastion }, cause) {
  const error = thrownBy(() => bastion.minCutWall([], MIDDLE));
  expect(error).toBeInstanceOf(bastion.BastionError);
  expect(error.code).toBe("UNSUPPORTED_RUNTIME");
  expect(error.message).toMatch(cause);
}

test.each(BUNDLES.filter((bundle) => !bundle.includes("legacy")))(
  "%s loads without SIMD, and each cut says to use legacy",
  (bundle) => {
    const sandbox = loadInSandbox(bundle, REJECT_SIMD);
    expectUnsupported(sandbox, /legacy/);
    expectUnsupported(sandbox, /legacy/);
  },
);

test.each(BUNDLES)("%s says so when there is no WebAssembly", (bundle) => {
  expectUnsupported(loadInSandbox(bundle, "delete this.WebAssembly;"), /WebAssembly/);
});
