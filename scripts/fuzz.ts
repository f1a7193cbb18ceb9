// Runs the libFuzzer programs under ASan and UBSan: a short seeded run of each, or with --seconds
// an open-ended one. Inputs that fail are left in build/fuzz.
import { parseArgs } from "node:util";
import { configureAndBuild } from "./lib/cmake";
import { fromRoot } from "./lib/files";
import { isOnPath, main, run } from "./lib/process";

const FOLDER = "build/fuzz";
/** The inputs of a short run, which take a few seconds for each program. */
const RUNS = { cut: 3000, thin_walls: 20000, planner: 40, running: 200, colony: 100 };

main(() => {
  const { values } = parseArgs({ options: { seconds: { type: "string" } } });
  const compiler = ["clang++-14", "clang++"].find((name) => isOnPath(name));
  if (!compiler) {
    throw new Error("Clang is needed. On Debian: sudo apt-get install clang-14 libclang-rt-14-dev");
  }
  configureAndBuild({
    folder: FOLDER,
    variables: {
      CMAKE_CXX_COMPILER: compiler,
      CMAKE_BUILD_TYPE: "None",
      CMAKE_CXX_FLAGS: "-O1",
      BASTION_FUZZ: "ON",
      BASTION_SANITIZE: "ON",
    },
    env: process.env,
  });
  for (const [name, runs] of Object.entries(RUNS)) {
    const length = values.seconds
      ? [`-max_total_time=${values.seconds}`]
      : ["-seed=1", `-runs=${runs}`];
    const limits = [
      "-timeout=60",
      "-max_len=128",
      "-len_control=0",
      "-verbosity=0",
      "-print_funcs=0",
      "-print_final_stats=1",
    ];
    run(fromRoot(FOLDER, `tests/fuzz/${name}_fuzzer`), [
      ...length,
      ...limits,
      `-artifact_prefix=${FOLDER}/`,
    ]);
  }
});
