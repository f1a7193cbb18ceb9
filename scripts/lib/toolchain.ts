// Finds the tools that the scripts need. One that the machine lacks is installed from conda-forge
// into the ignored .toolchain folder; nothing outside the checkout is changed.
import fs from "node:fs";
import path from "node:path";
import { fromRoot } from "./files";
import { type Environment, isOnPath, outputOf, run, withPath } from "./process";

/** The oldest Node that the official engine runs on. */
const ENGINE_NODE = 22;

interface Tool {
  /** The folder under .toolchain. */
  name: string;
  packages: string[];
  /** A program whose presence shows that the installation finished. */
  program: string;
  /** What to do instead, for a machine without micromamba. */
  alternative: string;
}

/** The tool's conda prefix, installed on first use. */
export function installTool({ name, packages, program, alternative }: Tool): string {
  const prefix = fromRoot(".toolchain", name);
  if (fs.existsSync(path.join(prefix, "bin", program))) return prefix;
  if (!isOnPath("micromamba")) {
    throw new Error(
      `${alternative}\nOr install micromamba (https://mamba.readthedocs.io), and this command ` +
        `will put ${packages.join(", ")} into .toolchain by itself.`,
    );
  }
  console.error(`Installing ${packages.join(", ")} into .toolchain/${name}`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages]);
  return prefix;
}

function hasCMake(): boolean {
  return isOnPath("cmake") && (isOnPath("ninja") || isOnPath("make"));
}

/** An environment with emcmake and CMake on its path. */
export function emscriptenEnvironment(): Environment {
  // Emscripten runs tsc to write a module's typings.
  let env = withPath([fromRoot("node_modules/.bin")]);
  if (!hasCMake()) {
    const prefix = installTool({
      name: "cmake",
      packages: ["cmake", "ninja"],
      program: "cmake",
      alternative: "CMake, and Ninja or Make, are needed: install them with your package manager.",
    });
    env = withPath([path.join(prefix, "bin")], env);
  }
  if (isOnPath("emcmake")) return env;

  const alternative =
    "Emscripten 4 is needed: install and activate it (https://emscripten.org/docs/getting_started).";
  const emscripten = installTool({
    name: "emscripten",
    packages: ["emscripten=4.0.9"],
    program: "emcmake",
    alternative,
  });
  // That package pins Binaryen 117, which is too old to link it at -O2 or above.
  const binaryen = installTool({
    name: "binaryen",
    packages: ["binaryen=121"],
    program: "wasm-opt",
    alternative,
  });
  return {
    ...withPath([path.join(emscripten, "bin")], env),
    EM_BINARYEN_ROOT: binaryen,
  };
}

/** One of the paths in Emscripten's configuration. */
export function emscriptenSetting(name: string, env: Environment): string {
  const value = outputOf("em-config", [name], { env });
  if (!value) throw new Error(`em-config does not know ${name}. Is Emscripten activated?`);
  return value;
}

function compilesWith(headers: string[]): boolean {
  const input = headers.map((header) => `#include <${header}>\n`).join("");
  const args = ["-std=c++20", "-fsyntax-only", "-x", "c++", "-"];
  return outputOf(process.env.CXX ?? "c++", args, { input }) !== undefined;
}

/** An environment with CMake, a C++20 compiler and the library that `header` belongs to. */
export function nativeEnvironment(header: string): Environment {
  if (hasCMake() && compilesWith(["bit", "span", header])) return process.env;
  // All from one place, so that the libraries suit the compiler.
  const prefix = installTool({
    name: "native",
    packages: ["cxx-compiler", "cmake", "ninja", "gtest", "gmock", "benchmark"],
    program: "ctest",
    alternative:
      `CMake, a C++20 compiler and <${header}> are needed. On Debian or Ubuntu:\n` +
      "  sudo apt-get install cmake make g++ libgtest-dev libgmock-dev libbenchmark-dev",
  });
  const bin = path.join(prefix, "bin");
  return { ...withPath([bin]), CXX: path.join(bin, "c++"), CMAKE_PREFIX_PATH: prefix };
}

export function installNode(version: number, alternative: string): string {
  const packages = [`nodejs=${version}`];
  return installTool({ name: `node${version}`, packages, program: "node", alternative });
}

/** An environment whose `node` can run the official engine and build its native addons. */
export function engineEnvironment(): Environment {
  const isRecent = Number.parseInt(process.versions.node, 10) >= ENGINE_NODE;
  const prefix = isRecent
    ? path.resolve(process.execPath, "../..")
    : installNode(
        ENGINE_NODE,
        `The official engine needs Node ${ENGINE_NODE} or later: run this under one.`,
      );
  const env = withPath([path.join(prefix, "bin")]);
  // With the headers at hand, node-gyp has nothing to download.
  const include = path.join(prefix, "include");
  if (!fs.existsSync(path.join(include, "node/node.h"))) return env;
  return { ...env, npm_config_nodedir: prefix, CPATH: include };
}
