import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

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
  // Its types come with its own dependencies, and its own build checks them.
  {
    files: ["examples/typescript-rollup/**"],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { sourceType: "module" },
  },
);
