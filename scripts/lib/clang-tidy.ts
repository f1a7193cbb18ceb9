import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { configure } from "./cmake";
import { clangTool, cppFiles } from "./cpp";
import { root } from "./files";
import { run } from "./process";
import {
  emscriptenEnvironment,
  emscriptenSetting,
  installTool,
  nativeEnvironment,
} from "./toolchain";

const FOLDER = "build/lint";
const FILES_AT_ONCE = 2;

/** Clang 14 cannot parse Embind, so a newer clang-tidy reads the bindings as Emscripten does. */
function bindingsCommand(): string[] {
  const env = emscriptenEnvironment();
  run("embuilder", ["build", "sysroot"], { env });
  const sysroot = path.join(emscriptenSetting("CACHE", env), "sysroot");
  const prefix = installTool({
    name: "clang-tools",
    packages: ["clang-tools=20"],
    program: "clang-tidy",
    alternative: "The bindings need clang-tidy 20: link its prefix as .toolchain/clang-tools.",
  });
  return [
    path.join(prefix, "bin/clang-tidy"),
    "--header-filter=bindings/",
    "--",
    "-std=c++20",
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/compat`,
    "-Isrc",
    "-Ibindings",
  ];
}

/** Runs clang-tidy on every translation unit, and throws if any has a finding. */
export async function runClangTidy(): Promise<void> {
  const native = [clangTool("clang-tidy"), "-p", FOLDER];
  const bindings = bindingsCommand();
  configure({
    folder: FOLDER,
    variables: {
      CMAKE_EXPORT_COMPILE_COMMANDS: "ON",
      BASTION_TESTS: "ON",
      BASTION_BENCH: "ON",
      BASTION_FUZZ: "ON",
    },
    env: nativeEnvironment("benchmark/benchmark.h"),
  });
  const waiting = cppFiles().filter((file) => file.endsWith(".cpp"));
  const failed: string[] = [];

  async function work(): Promise<void> {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const [command, ...flags] = file.startsWith("bindings/") ? bindings : native;
      try {
        await promisify(execFile)(command, ["--quiet", file, ...flags], { cwd: root });
      } catch (error) {
        const { stdout, message } = error as Error & { stdout?: string };
        console.error(stdout || message);
        failed.push(file);
      }
    }
  }

  await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
  if (failed.length > 0) throw new Error(`clang-tidy objects to ${failed.join(", ")}.`);
}
