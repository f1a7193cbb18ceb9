const { allTiles, toMask } = require("./tiles");

/**
 * The rules of a cut, spelled out tile by tile. Tiles are indices `y * width + x`.
 * In the request, tile sets are lists of positions and `weights` is an array.
 */
class CutRules {
  constructor(request) {
    const { width, height, padding = 0, neighbors = 8, rewards = [] } = request;
    Object.assign(this, { width, height, padding });
    this.positions = allTiles(request);
    this.weights = request.weights ?? this.positions.map(() => 1);
    this.natural = toMask(request.isWall, request);
    this.open = this.openOf(this.positions);
    this.steps = this.positions.map((from, tile) =>
      this.openWithin([tile], 1).filter((next) => {
        const to = this.positions[next];
        return next !== tile && (neighbors === 8 || to.x === from.x || to.y === from.y);
      }),
    );

    const border = this.openOf(
      this.positions.filter(
        ({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1,
      ),
    );
    this.exits = request.exits ? this.openOf(request.exits) : border;
    this.center = padding > 0 ? this.indicesOf(request.isCenter) : this.openOf(request.isCenter);
    /** Where no attacker may stand. */
    this.guarded = padding > 0 ? this.openWithin(this.center, padding + 1) : this.center;
    this.rewards = rewards.map(({ tiles, worth }) => ({ tiles: this.openOf(tiles), worth }));

    this.badGround = new Set([
      ...this.exits,
      ...this.openWithin(border, 1),
      ...this.open.filter((tile) => this.weights[tile] >= 255),
    ]);
    const keptClear = new Set(this.openWithin(this.center, padding));
    this.buildable = new Set(
      this.open.filter((tile) => !this.badGround.has(tile) && !keptClear.has(tile)),
    );
  }

  indicesOf(positions) {
    return [...new Set(positions.map(({ x, y }) => y * this.width + x))];
  }

  positionsOf(tiles) {
    return [...tiles].sort((a, b) => a - b).map((tile) => this.positions[tile]);
  }

  openOf(positions) {
    return this.indicesOf(positions).filter((tile) => !this.natural[tile]);
  }

  /** May name a tile more than once. */
  openWithin(tiles, radius) {
    const found = [];
    for (const tile of tiles) {
      const middle = this.positions[tile];
      for (let y = middle.y - radius; y <= middle.y + radius; y++) {
        for (let x = middle.x - radius; x <= middle.x + radius; x++) {
          const isOnGrid = x >= 0 && y >= 0 && x < this.width && y < this.height;
          if (isOnGrid && !this.natural[y * this.width + x]) found.push(y * this.width + x);
        }
      }
    }
    return found;
  }

  flood(canEnter) {
    const reached = new Set(this.exits);
    for (const tile of reached) {
      for (const next of this.steps[tile]) if (canEnter(next)) reached.add(next);
    }
    return reached;
  }

  cost(walls) {
    return walls.reduce((sum, tile) => sum + this.weights[tile], 0);
  }

  /** What these walls achieve. `net` is their cost less the rewards earned. */
  judge(walls) {
    const blocked = new Set(walls);
    const outside = this.flood((tile) => !blocked.has(tile));
    const isSafe = (tiles) => !tiles.some((tile) => outside.has(tile));
    const earned = this.rewards.filter(({ tiles }) => isSafe(tiles));
    const net = this.cost(walls) - earned.reduce((sum, { worth }) => sum + worth, 0);
    return { outside, earned, net, seals: isSafe(this.guarded) };
  }

  /** The center tiles that attackers threaten from ground where nothing can be built. */
  unsealable() {
    const taken = this.flood((tile) => this.badGround.has(tile));
    return this.center.filter((tile) => {
      const threats =
        this.padding > 0 ? this.openWithin([tile], this.padding + 1) : [tile, ...this.steps[tile]];
      return threats.some((threat) => taken.has(threat));
    });
  }
}

module.exports = { CutRules };
