const { allTiles } = require("./tiles");

/**
 * Reads a room drawn as text: `#` is a natural wall, `C` the center, `@` both, `o` an expected
 * rampart, and any other character open ground that `find` locates.
 */
function drawnRoom(picture) {
  const rows = picture.trim().split(/\s+/);
  const size = { width: rows[0].length, height: rows.length };
  if (rows.some((row) => row.length !== size.width)) throw new Error("rows differ in length");

  const symbolAt = ({ x, y }) => rows[y][x];
  const find = (symbols) => allTiles(size).filter((tile) => symbols.includes(symbolAt(tile)));
  return {
    find,
    symbolAt,
    picture: rows.join("\n"),
    /** The argument of `minCutWall` and `explainCut`. */
    request: { ...size, isWall: find("#@"), isCenter: find("C@") },
    /** The picture with `o` on exactly these tiles. */
    draw(walls) {
      const canvas = rows.map((row) => [...row.replace(/o/g, ".")]);
      for (const { x, y } of walls) canvas[y][x] = "o";
      return canvas.map((row) => row.join("")).join("\n");
    },
  };
}

module.exports = { drawnRoom };
