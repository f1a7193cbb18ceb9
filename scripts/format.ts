import { clangTool, cppFiles } from "./lib/cpp";
import { main, run } from "./lib/process";

main(() => {
  run("prettier", ["--write", "--log-level=warn", "."]);
  run(clangTool("clang-format"), ["-i", ...cppFiles()]);
});
