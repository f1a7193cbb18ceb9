/** A room of tests/fixtures/lived-in: `structures` are the player's or nobody's, `foreign` another's. */
const livedIn = (name) => require(`../../fixtures/lived-in/${name}.json`);

/** Lists by type as one list of `{structureType, x, y}`, each with the fields of `more`. */
function listed(byType = {}, more = {}) {
  return Object.entries(byType).flatMap(([structureType, list]) =>
    list.map(({ x, y }) => ({ structureType, x, y, ...more })),
  );
}

const contentsOf = ({ structures, foreign }) => [
  ...listed(structures),
  ...listed(foreign, { my: false }),
];

module.exports = { contentsOf, listed, livedIn };
