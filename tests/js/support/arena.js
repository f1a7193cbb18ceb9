// Screeps Arena, as its typings describe it. The map is walled in, and a wall across it has a gate of
// three swamp tiles.

const SIDE = 100;

function getTerrainAt({ x, y }) {
  if (x % (SIDE - 1) === 0 || y % (SIDE - 1) === 0) return 1;
  if (x !== 60) return 0;
  return Math.abs(y - 70) <= 1 ? 2 : 1;
}

class CostMatrix {
  _bits = new Uint8Array(SIDE * SIDE);

  get(x, y) {
    return this._bits[x * SIDE + y];
  }

  set(x, y, cost) {
    this._bits[x * SIDE + y] = cost;
  }
}

class Visual {
  layer = 0;
  persistent = false;
  rects = [];
  texts = [];

  rect(pos, width, height) {
    this.rects.push({ x: pos.x, y: pos.y, width, height });
  }

  text(text, pos) {
    this.texts.push({ text, x: pos.x, y: pos.y });
  }
}

module.exports = { CostMatrix, Visual, getTerrainAt };
