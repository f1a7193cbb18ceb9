import { resolve } from "node:path";
import { defineConfig } from "vite";

const dist = resolve(import.meta.dirname, "../../dist");

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let the page work from any folder of any static host.
  base: "./",
  publicDir: false,
  resolve: {
    alias: [{ find: /^screeps-bastion$/, replacement: resolve(dist, "screeps-bastion.mjs") }],
  },
  worker: { format: "es" },
  build: {
    outDir: resolve(dist, "playground"),
    emptyOutDir: true,
    modulePreload: false,
    // The package carries its WebAssembly as text.
    chunkSizeWarningLimit: 1500,
  },
});
