import fs from "node:fs";
import os from "node:os";
import { fromRoot } from "./files";
import { type Environment, isOnPath, run } from "./process";

export interface CMakeBuild {
  folder: string;
  variables: Record<string, string>;
  env: Environment;
  emscripten?: boolean;
}

export function configure({ folder, variables, env, emscripten }: CMakeBuild): void {
  const args = ["-S", ".", "-B", folder, "--log-level=WARNING"];
  // A build folder keeps the generator that it was made with.
  const isNew = !fs.existsSync(fromRoot(folder, "CMakeCache.txt"));
  if (isNew && isOnPath("ninja", env)) args.push("-G", "Ninja");
  args.push(...Object.entries(variables).map(([name, value]) => `-D${name}=${value}`));
  if (emscripten) run("emcmake", ["cmake", ...args], { env });
  else run("cmake", args, { env });
}

export function configureAndBuild(build: CMakeBuild): void {
  configure(build);
  const jobs = build.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(os.availableParallelism());
  run("cmake", ["--build", build.folder, "--parallel", jobs], { env: build.env });
}
