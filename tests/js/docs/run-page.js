// Runs the ```js examples of a Markdown page. An example sees the names of those above it, and may
// declare them anew. A statement followed by `// => value` must have that value.
const ts = require("typescript");

const TICKS = 2;

function examplesOf(markdown) {
  return [...markdown.matchAll(/^ *```js\n([^]*?)^ *```$/gm)].map(([, code]) => code);
}

/** The text after `=>` in the comments behind a statement. It may go on over further lines. */
function claimAfter(statement, code) {
  const [, first, more] = /^\s*\/\/ =>(.*)((?:\n *\/\/.*)*)/.exec(code.slice(statement.end)) ?? [];
  if (first === undefined) return undefined;
  const isOpen = first.trim() === "" || first.split(/[[{]/).length > first.split(/[\]}]/).length;
  return isOpen ? first + more.replace(/\n *\/\//g, "\n") : first;
}

function withChecks(code) {
  const source = ts.createSourceFile("example.js", code, ts.ScriptTarget.Latest, true);
  let [checked, copied, claims] = ["", 0, 0];
  (function visit(node) {
    const isValued = ts.isExpressionStatement(node) || ts.isVariableStatement(node);
    const claim = isValued ? claimAfter(node, code) : undefined;
    if (claim === undefined) {
      ts.forEachChild(node, visit);
      return;
    }
    const value = node.expression ?? node.declarationList.declarations.at(-1).initializer;
    const label = JSON.stringify(value.getText());
    checked += `${code.slice(copied, value.getStart())}$check(${label}, ${value.getText()}, ${claim}\n)`;
    copied = value.end;
    claims++;
  })(source);
  if (claims !== code.split("// =>").length - 1) {
    throw new Error(`A "// =>" comment follows no statement in:\n${code}`);
  }
  return checked + code.slice(copied);
}

function check(code, actual, claimed) {
  expect({ [code]: actual }).toEqual({ [code]: claimed });
  return actual;
}

/** Runs the examples with `game` as globals, and ticks each `loop` that one exports. */
function runPage(markdown, game) {
  const module = { exports: {} };
  const logs = [];
  function tick() {
    for (let turn = 0; turn < TICKS; turn++) module.exports.loop?.();
    module.exports = {};
  }
  const body = examplesOf(markdown).reduceRight(
    (rest, code) => `{${withChecks(code)}\n;$tick();${rest}}`,
    "",
  );
  const scope = {
    require,
    module,
    console: { log: (line) => logs.push(line) },
    $check: check,
    $tick: tick,
  };
  Object.assign(global, game);
  try {
    new Function(...Object.keys(scope), `"use strict";${body}`)(...Object.values(scope));
  } finally {
    for (const name of Object.keys(game)) delete global[name];
  }
  return { logs };
}

module.exports = { examplesOf, runPage };
