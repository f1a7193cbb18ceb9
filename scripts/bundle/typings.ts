import fs from "node:fs";
import { fromRoot, writeAtomically } from "../lib/files";
import type { Bundle } from "./entries";

/**
 * Writes each bundle's typings as one file, once for each module format. They lie apart from the
 * code, since rollup-plugin-typescript2 takes a .d.mts beside an .mjs for code.
 */
export async function writeTypings(bundles: Bundle[]): Promise<void> {
  // Loaded on demand, since it brings the whole compiler with it.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const sources = [...new Set(bundles.map(({ source }) => source))];
  const texts = generateDtsBundle(
    sources.map((source) => ({
      filePath: fromRoot(source),
      output: { noBanner: true, exportReferencedTypes: false },
    })),
    { preferredConfigPath: fromRoot("tsconfig.json") },
  );
  for (const { source, stem, typings } of bundles) {
    const text = texts[sources.indexOf(source)];
    writeAtomically(`${typings}.d.ts`, text);
    writeAtomically(`${typings}.d.mts`, text);
    // For whoever copies the CommonJS file, or imports it by its path.
    writeAtomically(`${stem}.d.ts`, text);
    fs.rmSync(fromRoot(`${stem}.d.mts`), { force: true });
  }
}
