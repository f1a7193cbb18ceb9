import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { configure } from "./cmake";
import { clangTool, cppFiles } from "./cpp";
import { root, writeAtomically } from "./files";
import { emscriptenEnvironment, emscriptenSetting, nativeEnvironment } from "./toolchain";

const FOLDER = "build/lint";
const FILES_AT_ONCE = 2;

/**
 * Clang 14 cannot parse Emscripten's standard library, so the bindings are read with the native one
 * and Embind's headers. Those assume 32 bits (Debian's g++-multilib) and a global nullptr_t.
 */
function bindingFlags(): string[] {
  const emscripten = emscriptenSetting("EMSCRIPTEN_ROOT", emscriptenEnvironment());
  const headers = path.join(emscripten, "system/include");
  const prelude = `${FOLDER}/embind_prelude.h`;
  writeAtomically(prelude, "using nullptr_t = decltype(nullptr);\n");
  return ["--", "-std=c++20", "-m32", "-Isrc", "-idirafter", headers, "-include", prelude];
}

/** Runs clang-tidy on every translation unit, and throws if any has a finding. */
export async function runClangTidy(): Promise<void> {
  const command = clangTool("clang-tidy");
  configure({
    folder: FOLDER,
    variables: { CMAKE_EXPORT_COMPILE_COMMANDS: "ON", BASTION_TESTS: "ON", BASTION_BENCH: "ON" },
    env: nativeEnvironment("benchmark/benchmark.h"),
  });
  const waiting = cppFiles().filter((file) => file.endsWith(".cpp"));
  const failed: string[] = [];

  async function work(): Promise<void> {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const flags = file.startsWith("bindings/") ? bindingFlags() : ["-p", FOLDER];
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
