import { listFiles } from "./files";
import { isOnPath } from "./process";

/** Every C++ source and header of the project. */
export function cppFiles(): string[] {
  const folders = ["src", "bindings", "examples/cpp", "tests/cpp", "tests/bench", "tests/fuzz"];
  return listFiles(...folders).filter((file) => /\.[ch]pp$/.test(file));
}

/** The command for a Clang tool. Version 14 comes first, since each version judges differently. */
export function clangTool(name: "clang-format" | "clang-tidy"): string {
  const command = [`${name}-14`, name].find((candidate) => isOnPath(candidate));
  if (!command) throw new Error(`${name} 14 is needed. On Debian: sudo apt-get install ${name}-14`);
  return command;
}
