import fs from "node:fs";
import path from "node:path";
import type { Metafile } from "esbuild";
import { fromRoot, writeAtomically } from "../lib/files";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function licenceOf(folder: string): string {
  const read = (file: string) => fs.readFileSync(fromRoot(folder, file), "utf8").trim();
  const { name, version } = JSON.parse(read("package.json")) as Record<string, string>;
  const files = fs
    .readdirSync(fromRoot(folder))
    .filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship.`);
  return [`===== ${name} ${version} =====`, ...files.map(read)].join("\n\n");
}

export const modulesIn = ({ outputs }: Metafile) =>
  Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));

/** Writes the licence of each package among `modules`, a bundle's source files. Without any, there is no file. */
export function writeLicences(file: string, modules: readonly string[]): void {
  const folders = modules.flatMap(
    (module) => PACKAGE_FOLDER.exec(module.replaceAll(path.sep, "/")) ?? [],
  );
  if (folders.length === 0) return;
  const licences = new Set([...new Set(folders)].map(licenceOf));
  writeAtomically(file, `${[...licences].sort().join("\n\n")}\n`);
}
