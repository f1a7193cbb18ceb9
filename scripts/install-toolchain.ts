// Installs Emscripten and unpacks its headers, so that steps which run side by side find them ready.
import { main, run } from "./lib/process";
import { emscriptenEnvironment } from "./lib/toolchain";

main(() => run("embuilder", ["build", "sysroot"], { env: emscriptenEnvironment() }));
