import path from "node:path";
import { fromRoot, writeAtomically } from "../lib/files";
import type { Bundle } from "./entries";

/**
 * Writes each entry's typings as one file beside its code, and a line that offers them to `import`.
 * That line lies apart, since rollup-plugin-typescript2 takes a .d.mts beside an .mjs for code.
 */
export async function writeTypings(bundles: Bundle[]): Promise<void> {
  // Loaded on demand, since it brings the whole compiler with it.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const entries = bundles.filter(({ stem, typings }) => stem === typings);
  const texts = generateDtsBundle(
    entries.map(({ source, subpath }) => ({
      filePath: fromRoot(source),
      // Only the main entry hands out the game's objects, and so names their global types.
      output: {
        noBanner: true,
        exportReferencedTypes: false,
        inlineDeclareGlobals: subpath === "",
      },
    })),
    { preferredConfigPath: fromRoot("tsconfig.json") },
  );
  entries.forEach(({ typings }, index) => {
    const name = path.basename(typings);
    writeAtomically(`${typings}.d.ts`, texts[index]);
    writeAtomically(`dist/types/${name}.d.mts`, `export * from "../${name}.js";\n`);
  });
}
