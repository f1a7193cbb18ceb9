import { fromRoot, writeAtomically } from "../lib/files";
import type { Bundle } from "./entries";

/** Writes each bundle's typings as one file beside its code, once for each module format. */
export async function writeTypings(bundles: Bundle[]): Promise<void> {
  // Loaded on demand, since it brings the whole compiler with it.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const sources = [...new Set(bundles.map(({ source }) => source))];
  const typings = generateDtsBundle(
    sources.map((source) => ({
      filePath: fromRoot(source),
      output: { noBanner: true, exportReferencedTypes: false },
    })),
    { preferredConfigPath: fromRoot("tsconfig.json") },
  );
  for (const { source, stem } of bundles) {
    const text = typings[sources.indexOf(source)];
    writeAtomically(`${stem}.d.ts`, text);
    writeAtomically(`${stem}.d.mts`, text);
  }
}
