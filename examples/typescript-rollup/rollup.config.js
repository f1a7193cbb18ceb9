import commonjs from "@rollup/plugin-commonjs";
import resolve from "@rollup/plugin-node-resolve";
import typescript from "rollup-plugin-typescript2";

export default {
  input: "src/main.ts",
  output: { file: "dist/main.js", format: "cjs" },
  // The plugin's default pattern matches no file under picomatch 2.3.2.
  plugins: [resolve(), commonjs(), typescript({ include: ["src/**/*.ts"] })],
};
