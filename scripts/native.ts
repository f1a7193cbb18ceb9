// Builds and runs the C++ natively: `native.ts test|sanitize|bench [arguments for the runner]`.
import { configureAndBuild } from "./lib/cmake";
import { fromRoot, listFiles } from "./lib/files";
import { main, run } from "./lib/process";
import { nativeEnvironment } from "./lib/toolchain";

function test(folder: string, variables: Record<string, string>, args: string[]): void {
  const env = nativeEnvironment("gtest/gtest.h");
  configureAndBuild({ folder, variables: { BASTION_TESTS: "ON", ...variables }, env });
  run("ctest", ["--test-dir", folder, "--output-on-failure", "--no-tests=error", ...args], {
    // By default UBSan prints its finding and lets the test pass.
    env: { UBSAN_OPTIONS: "halt_on_error=1:print_stacktrace=1", ...env },
  });
}

function bench(args: string[]): void {
  const folder = "build/bench";
  const env = nativeEnvironment("benchmark/benchmark.h");
  const variables = { CMAKE_BUILD_TYPE: "Release", BASTION_BENCH: "ON", BASTION_TESTS: "OFF" };
  configureAndBuild({ folder, variables, env });
  const program = listFiles(folder).find((file) => file.endsWith("/bastion_bench"));
  if (!program) throw new Error(`The build left no bastion_bench in ${folder}.`);
  run(fromRoot(program), args, { env });
}

main(() => {
  const [mode, ...args] = process.argv.slice(2);
  switch (mode) {
    case "test":
      return test("build/test", { CMAKE_BUILD_TYPE: "Release" }, args);
    case "sanitize":
      return test("build/sanitize", { CMAKE_BUILD_TYPE: "Debug", BASTION_SANITIZE: "ON" }, args);
    case "bench":
      return bench(args);
    default:
      throw new Error("Usage: native.ts test|sanitize|bench [arguments]");
  }
});
