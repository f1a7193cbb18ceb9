import fs from "node:fs";
import path from "node:path";

export const root = path.resolve(__dirname, "../..");

export function fromRoot(...parts: string[]): string {
  return path.resolve(root, ...parts);
}

/** The files in or at `locations`, relative to the root, with forward slashes, sorted. */
export function listFiles(...locations: string[]): string[] {
  return locations
    .flatMap((location) => {
      const stats = fs.statSync(fromRoot(location), { throwIfNoEntry: false });
      if (!stats) return [];
      if (!stats.isDirectory()) return [location];
      const names = fs.readdirSync(fromRoot(location)).filter((name) => !name.startsWith("."));
      return listFiles(...names.map((name) => `${location}/${name}`));
    })
    .sort();
}

/** Replaces a file in one step, so that a test running meanwhile never reads half of it. */
export function writeAtomically(file: string, contents: string | Uint8Array): void {
  const target = fromRoot(file);
  const temporary = `${target}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(temporary, contents);
  fs.renameSync(temporary, target);
}
