import fs from "node:fs";
import path from "node:path";
import { build, type Plugin } from "esbuild";
import { fromRoot, root, writeAtomically } from "../lib/files";
import { BANNER } from "./code";
import { BUNDLES } from "./entries";
import { modulesIn, writeLicences } from "./licences";

const FOLDER = "dist/cli";

/** Turns an import of js/entries/<name> into a `require` of the bundle that is built from it. */
const useBuiltEntries: Plugin = {
  name: "built-entries",
  setup(build) {
    build.onResolve({ filter: /\/entries\/\w+$/ }, ({ path: name, resolveDir }) => {
      const file = path.resolve(resolveDir, `${name}.ts`);
      const bundle = BUNDLES.find(
        ({ source, flavour }) => flavour === "simd" && fromRoot(source) === file,
      );
      return bundle && { path: path.posix.relative(FOLDER, `${bundle.stem}.js`), external: true };
    });
  },
};

/** Writes the executable, the script of its worker threads, and the licences of their libraries. */
export async function writeCli(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: { bastion: "js/cli/bastion.ts", "survey-worker": "js/cli/survey/worker.ts" },
    outdir: FOLDER,
    bundle: true,
    platform: "node",
    target: "node20",
    banner: { js: BANNER },
    plugins: [useBuiltEntries],
    logLevel: "silent",
    metafile: true,
    write: false,
  });
  for (const { path: file, contents } of outputFiles) writeAtomically(file, contents);
  fs.chmodSync(fromRoot(FOLDER, "bastion.js"), 0o755);
  writeLicences(`${FOLDER}/LICENSES.txt`, modulesIn(metafile));
}
