const { cutByMaxFlow } = require("../support/cut-oracles");
const { CutRules } = require("../support/cut-rules");
const { ROOM } = require("../support/fixtures");

/** The least cut of a room in which a wall may stand on `isCenter`, but not on `keepClear`. */
function cutOnCenter({ keepClear = [], ...request }) {
  const rules = new CutRules({ ...ROOM, ...request });
  const clear = new Set(rules.indicesOf(keepClear));
  rules.buildable = new Set(
    rules.open.filter((tile) => !rules.badGround.has(tile) && !clear.has(tile)),
  );
  return rules.positionsOf(cutByMaxFlow(rules));
}

module.exports = { cutOnCenter };
