// Bundles js/ and the committed WebAssembly into dist/, with Node alone. --no-types is quicker: it
// leaves out the typings and the playground.
import path from "node:path";
import { parseArgs } from "node:util";
import { writeCli } from "./bundle/cli";
import { writeCode } from "./bundle/code";
import { type Bundle, BUNDLES } from "./bundle/entries";
import { writePlayground } from "./bundle/playground";
import { writeTypings } from "./bundle/typings";
import { writeAtomically } from "./lib/files";
import { main } from "./lib/process";

/** Gives a subpath a real folder, for resolvers that predate `exports`: Node 10, TypeScript 4. */
function writeStub({ subpath, stem, typings }: Bundle): void {
  const target = path.posix.relative(subpath, stem);
  const types = `${path.posix.relative(subpath, typings)}.d.ts`;
  const stub = { main: `${target}.js`, module: `${target}.mjs`, types };
  writeAtomically(`${subpath}/package.json`, `${JSON.stringify(stub, null, 2)}\n`);
}

main(async () => {
  const { values } = parseArgs({ options: { "no-types": { type: "boolean" } } });
  await Promise.all([...BUNDLES.map(writeCode), writeCli()]);
  BUNDLES.filter(({ subpath }) => subpath !== "").forEach(writeStub);
  if (values["no-types"]) return;
  await writeTypings(BUNDLES);
  await writePlayground();
});
