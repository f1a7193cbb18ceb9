import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** The folders of js/, from the bottom up. Each may import only from the rows above its own. */
const LAYERS = [
  ["model", "wasm"],
  ["errors"],
  ["input"],
  ["runtime"],
  ["cut", "search", "grid", "maze"],
  ["flood", "compat", "stored"],
  ["draw", "plan"],
  ["formats", "running", "colony", "construction"],
  ["game"],
  ["tend"],
  ["entries"],
  ["cli", "playground"],
];

/** For the files `depth` folders below js/, whose way to another folder of js/ is as many steps. */
function layerRule(folder, forbidden, depth) {
  const files = depth === 0 ? `js/${folder}.ts` : `js/${folder}/${"*/".repeat(depth - 1)}*.ts`;
  const up = depth === 0 ? "\\./" : "\\.\\./".repeat(depth);
  const regex = `^${up}(${forbidden.join("|")})(/|$)`;
  const message = `js/${folder} may import only from the folders before it in LAYERS.`;
  return {
    files: [files],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

const layerRules = LAYERS.flatMap((row, index) =>
  row.flatMap((folder) => {
    const forbidden = LAYERS.slice(index)
      .flat()
      .filter((other) => other !== folder);
    return [0, 1, 2, 3].map((depth) => layerRule(folder, forbidden, depth));
  }),
);

/** What examples/colony uses of the game. */
const GAME_GLOBALS = `_ Creep Game Memory OwnedStructure PathFinder
  StructureContainer StructureRampart StructureTower
  ERR_INVALID_TARGET OK BODYPART_COST ATTACK CARRY CLAIM HEAL MOVE RANGED_ATTACK WORK BUILD_POWER CARRY_CAPACITY CONTAINER_CAPACITY
  CONTROLLER_MAX_UPGRADE_PER_TICK CREEP_SPAWN_TIME HARVEST_POWER LINK_CAPACITY FIND_CREEPS
  FIND_DROPPED_RESOURCES FIND_HOSTILE_CREEPS FIND_MY_CREEPS FIND_MY_SPAWNS FIND_MY_STRUCTURES
  FIND_SOURCES LOOK_CREEPS LOOK_TERRAIN RESOURCE_ENERGY STRUCTURE_EXTENSION STRUCTURE_LAB
  STRUCTURE_NUKER STRUCTURE_POWER_SPAWN STRUCTURE_SPAWN STRUCTURE_TOWER FIND_STRUCTURES LOOK_ENERGY
  LOOK_SOURCES LOOK_STRUCTURES OBSTACLE_OBJECT_TYPES`.split(/\s+/);

export default defineConfig(
  globalIgnores([".toolchain/", "build/", "**/dist/", "js/wasm/"]),
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "tsconfig.node.json", "js/playground/tsconfig.json"],
        tsconfigRootDir: import.meta.dirname,
      },
    },
  },
  layerRules,
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["tests/{js,package,playground}/**"], languageOptions: { globals: globals.jest } },
  // These tests hand functions to the page.
  { files: ["tests/playground/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["examples/plain-js/**"],
    languageOptions: {
      ecmaVersion: 2018,
      globals: { Game: "readonly" },
    },
  },
  {
    files: ["examples/colony/**"],
    languageOptions: {
      ecmaVersion: 2018,
      globals: Object.fromEntries(GAME_GLOBALS.map((name) => [name, "readonly"])),
    },
  },
  // Its types come with its own dependencies, and its own build checks them.
  {
    files: ["examples/typescript-rollup/**"],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { sourceType: "module" },
  },
);
