import { execFileSync } from "node:child_process";
import { format, resolveConfig } from "prettier";
import { fromRoot, writeAtomically } from "./files";
import { hashSources } from "./wasm";

const FACTS = "js/model/facts.ts";

/** Writes what `program`, the build of bindings/facts/main.cpp, prints. */
export async function writeFacts(program: string): Promise<void> {
  const text = `// Generated from the C++ by \`npm run build:wasm\`.

    ${execFileSync(process.execPath, [fromRoot(program)], { encoding: "utf8" })}
    /** Tells one release's planner from another's. */
    export const SOURCES_HASH = 0x${hashSources().slice(0, 8)};`;
  const style = await resolveConfig(fromRoot(FACTS));
  writeAtomically(FACTS, await format(text, { ...style, filepath: FACTS }));
}
