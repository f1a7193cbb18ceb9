/** Two slow ways to the best cut, which share no method with the package or with each other. */

function subsetsOf(items) {
  return items.reduce((subsets, item) => subsets.flatMap((set) => [set, [...set, item]]), [[]]);
}

/** The item whose list of scores is least, compared from the left. */
function least(items, scoresOf) {
  const compare = (a, b) => a.map((score, i) => score - b[i]).find((gap) => gap !== 0) ?? 0;
  return items
    .map((item) => ({ item, scores: scoresOf(item) }))
    .reduce((best, next) => (compare(next.scores, best.scores) < 0 ? next : best)).item;
}

/** Edmonds-Karp on an explicit graph. */
class Network {
  constructor(vertexCount) {
    this.edges = Array.from({ length: vertexCount }, () => []);
  }

  connect(from, to, room) {
    const forward = { to, room };
    forward.back = { to: from, room: 0, back: forward };
    this.edges[from].push(forward);
    this.edges[to].push(forward.back);
  }

  /** Maps each vertex that `start` reaches to the edge by which it does. */
  search(start, canPass) {
    const cameBy = new Map([[start, null]]);
    for (const vertex of cameBy.keys()) {
      for (const edge of this.edges[vertex]) {
        if (canPass(edge) && !cameBy.has(edge.to)) cameBy.set(edge.to, edge);
      }
    }
    return cameBy;
  }

  /** Returns the flow, which is `Infinity` where no cut exists. */
  saturate(source, sink) {
    let flow = 0;
    while (flow < Infinity) {
      const cameBy = this.search(source, (edge) => edge.room > 0);
      if (!cameBy.has(sink)) break;
      const path = [];
      for (let edge = cameBy.get(sink); edge; edge = cameBy.get(edge.back.to)) path.push(edge);
      const amount = Math.min(...path.map((edge) => edge.room));
      for (const edge of path) {
        edge.room -= amount;
        edge.back.room += amount;
      }
      flow += amount;
    }
    return flow;
  }
}

function cutAround(rules, guarded, closestTo) {
  const [enter, leave] = [(tile) => 2 * tile, (tile) => 2 * tile + 1];
  const [source, sink] = [enter(rules.positions.length), leave(rules.positions.length)];
  const unlimited = Infinity;
  const network = new Network(sink + 1);
  for (const tile of rules.open) {
    const weight = rules.buildable.has(tile) ? rules.weights[tile] : unlimited;
    network.connect(enter(tile), leave(tile), weight);
    for (const next of rules.steps[tile]) network.connect(leave(tile), enter(next), unlimited);
  }
  for (const tile of rules.exits) network.connect(source, enter(tile), unlimited);
  for (const tile of guarded) network.connect(leave(tile), sink, unlimited);

  const flow = network.saturate(source, sink);
  const [side, near, far] =
    closestTo === "exits"
      ? [network.search(source, (edge) => edge.room > 0), enter, leave]
      : [network.search(sink, (edge) => edge.back.room > 0), leave, enter];
  const walls = rules.open.filter((tile) => side.has(near(tile)) && !side.has(far(tile)));
  return { flow, walls };
}

/** The best walls of a sealable room, by one maximum flow for each choice of rewards. */
function cutByMaxFlow(rules, closestTo) {
  const choices = subsetsOf(rules.rewards).map((taken) => {
    const guarded = [...rules.guarded, ...taken.flatMap(({ tiles }) => tiles)];
    const { flow, walls } = cutAround(rules, guarded, closestTo);
    return { taken, walls, net: taken.reduce((net, { worth }) => net - worth, flow) };
  });
  return least(choices, ({ net, taken }) => [net, taken.length]).walls;
}

/** The best walls of a sealable room, by trying every set of buildable tiles. */
function cutByBruteForce(rules, closestTo) {
  const candidates = subsetsOf([...rules.buildable])
    .map((walls) => ({ walls, ...rules.judge(walls) }))
    .filter(({ seals }) => seals);
  return least(candidates, ({ net, earned, outside }) => [
    net,
    earned.filter(({ worth }) => worth > 0).length,
    closestTo === "exits" ? outside.size : -outside.size,
  ]).walls;
}

module.exports = { cutByBruteForce, cutByMaxFlow };
