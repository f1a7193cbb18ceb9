// The plugins and their settings are those of screeps-typescript-starter.
import commonjs from "@rollup/plugin-commonjs";
import resolve from "@rollup/plugin-node-resolve";
import typescript from "rollup-plugin-typescript2";

export default {
  input: "src/main.ts",
  output: { file: "dist/main.js", format: "cjs" },
  plugins: [resolve(), commonjs(), typescript({ include: ["**/*.ts"], exclude: [] })],
};
