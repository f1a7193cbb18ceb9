import { createHash } from "node:crypto";
import fs from "node:fs";
import { fromRoot } from "./files";

/** A SHA-256 of text files' names and contents that is the same with LF and CRLF line endings. */
export function hashFiles(files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) {
    const text = fs.readFileSync(fromRoot(file), "utf8").replaceAll("\r\n", "\n");
    hash.update(`${file}\0${text}\0`);
  }
  return hash.digest("hex");
}

export function stampMatches(stampFile: string, expected: string): boolean {
  const stamp = fromRoot(stampFile);
  return fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8").trim() === expected;
}
