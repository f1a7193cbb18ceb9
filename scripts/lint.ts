// Runs every linter, or those named as arguments, and reports all that fail.
import { runClangTidy } from "./lib/clang-tidy";
import { checkBitTricks, clangTool, cppFiles } from "./lib/cpp";
import { main, run } from "./lib/process";

const PROJECTS = ["tsconfig.json", "tsconfig.node.json", "js/playground/tsconfig.json"];

const LINTERS: Record<string, () => void | Promise<void>> = {
  prettier: () => run("prettier", ["--check", "--log-level=warn", "."]),
  eslint: () => run("eslint", ["--max-warnings=0", "."]),
  tsc: () => {
    for (const project of PROJECTS) run("tsc", ["-p", project]);
  },
  "clang-format": () => run(clangTool("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]),
  "clang-tidy": runClangTidy,
  bits: checkBitTricks,
};

main(async () => {
  const known = Object.keys(LINTERS);
  const names = process.argv.length > 2 ? process.argv.slice(2) : known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`No linter is called ${unknown}. Choose from ${known.join(", ")}.`);

  const failed: string[] = [];
  for (const name of names) {
    console.log(`Running ${name}`);
    try {
      await LINTERS[name]();
    } catch (error) {
      console.error((error as Error).message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(", ")}`);
});
