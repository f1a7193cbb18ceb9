import fs from "node:fs";
import path from "node:path";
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

/** Writes the licence of each package that one of `modules`, a bundle's source files, belongs to. */
export function writeLicences(file: string, modules: Iterable<string>): void {
  const folders = [...modules].flatMap(
    (module) => PACKAGE_FOLDER.exec(module.replaceAll(path.sep, "/")) ?? [],
  );
  const licences = new Set([...new Set(folders)].map(licenceOf));
  writeAtomically(file, `${[...licences].sort().join("\n\n")}\n`);
}
