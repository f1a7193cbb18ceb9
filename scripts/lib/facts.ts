import fs from "node:fs";
import { createRequire } from "node:module";
import { Exchange } from "../../js/runtime/exchange";
import type createPlannerModule from "../../js/wasm/planner";
import { fromRoot, writeAtomically } from "./files";
import { hashSources, WASM_FOLDER } from "./wasm";

/** Writes what bindings/planner/facts.cpp tells as TypeScript, for use without the module. */
export function writeFacts(): void {
  const stem = fromRoot(WASM_FOLDER, "simd/planner");
  const createModule = createRequire(__filename)(`${stem}.js`) as typeof createPlannerModule;
  const exchange = new Exchange(createModule({ wasmBinary: fs.readFileSync(`${stem}.wasm`) }));
  exchange.receive(exchange.module.facts());
  const structures = exchange.list(() => ({
    name: exchange.text(),
    isObstacle: exchange.integer() !== 0,
    limits: exchange.list(() => exchange.integer()),
  }));
  const numbers = exchange.list(() => `export const ${exchange.text()} = ${exchange.integer()};`);

  const namesOf = (list: typeof structures) => JSON.stringify(list.map(({ name }) => name));
  const obstacles = structures.filter(({ isObstacle }) => isObstacle);
  const lines = [
    "// Generated from the C++ by `npm run build:wasm`.",
    "",
    `export const STRUCTURE_TYPES = ${namesOf(structures)} as const;`,
    "export type StructureType = (typeof STRUCTURE_TYPES)[number];",
    `export const OBSTACLE_TYPES: readonly StructureType[] = ${namesOf(obstacles)};`,
    "/** How many of each structure a controller allows, from level 1 on. */",
    "export const GAME_LIMITS: Record<StructureType, readonly number[]> = {",
    ...structures.map(({ name, limits }) => `  ${name}: [${limits.join(", ")}],`),
    "};",
    ...numbers,
    "/** Tells one release's search from another's. */",
    `export const SOURCES_HASH = 0x${hashSources().slice(0, 8)};`,
  ];
  writeAtomically(`${WASM_FOLDER}/facts.ts`, `${lines.join("\n")}\n`);
}
