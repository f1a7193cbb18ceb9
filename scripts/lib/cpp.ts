import fs from "node:fs";
import { fromRoot, listFiles } from "./files";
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

const BIT_TRICK = /\.rows\(\)|popcount|count[lr]_(zero|one)|bit_width|__builtin_|wasm_simd/;

/** Throws if code outside src/grid reads a bitboard's words, or counts bits by itself. */
export function checkBitTricks(): void {
  const offenders = listFiles("src", "bindings").filter(
    (file) =>
      !file.startsWith("src/grid/") && BIT_TRICK.test(fs.readFileSync(fromRoot(file), "utf8")),
  );
  if (offenders.length > 0)
    throw new Error(`Bit tricks belong in src/grid: ${offenders.join(", ")}`);
}
