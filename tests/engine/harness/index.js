const fs = require("node:fs");
const path = require("node:path");
const { Server } = require("./server");

const DIST = path.join(__dirname, "../../../dist");

/** The built files of these names, as modules for `addBot` or `upload`. */
function bundles(...names) {
  const read = (name) => fs.readFileSync(path.join(DIST, `${name}.js`), "utf8");
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

module.exports = { startServer: Server.start, bundles };
