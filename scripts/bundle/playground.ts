import { fromRoot } from "../lib/files";

/** Builds the static page into dist/playground. */
export async function writePlayground(): Promise<void> {
  const configFile = fromRoot("js/playground/vite.config.ts");
  const { build } = await import("vite");
  await build({ configFile, logLevel: "warn" });
}
