const fs = require("node:fs");

test("the page ships the licences of the libraries in it and in its workers", () => {
  const text = fs.readFileSync(require.resolve("../../dist/playground/LICENSES.txt"), "utf8");
  expect(text.match(/(?<=^===== )\S+/gm)).toEqual([
    "@exodus/bytes",
    "damerau-levenshtein",
    "json5",
    "lz-string",
  ]);
});
