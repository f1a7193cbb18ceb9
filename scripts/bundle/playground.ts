import type { Plugin } from "vite";
import { fromRoot } from "../lib/files";
import { writeLicences } from "./licences";

/** Builds the static page into dist/playground, with the licences of its libraries. */
export async function writePlayground(): Promise<void> {
  const configFile = fromRoot("js/playground/vite.config.ts");
  const { build } = await import("vite");
  const modules: string[] = [];
  // Each worker is a build of its own, and needs the plugin too.
  const plugins = (): Plugin[] => [
    { name: "list-modules", renderChunk: (_, { moduleIds }) => void modules.push(...moduleIds) },
  ];
  await build({ configFile, logLevel: "warn", plugins: plugins(), worker: { plugins } });
  writeLicences("dist/playground/LICENSES.txt", modules);
}
