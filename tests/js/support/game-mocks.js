const ROOM_SIZE = 50;

/** `Room.Terrain`: `get` folds the value 3 into 1, and the raw buffer keeps it. */
class Terrain {
  constructor(digits) {
    const buffer = Uint8Array.from(digits, Number);
    this.get = (x, y) => buffer[y * ROOM_SIZE + x] & 1 || buffer[y * ROOM_SIZE + x] & 2;
    this.getRawBuffer = (destination = new Uint8Array(buffer.length)) => {
      destination.set(buffer);
      return destination;
    };
  }
}

/** `PathFinder.CostMatrix`, which stores its values column by column. */
class CostMatrix {
  constructor() {
    this._bits = new Uint8Array(ROOM_SIZE * ROOM_SIZE);
  }

  static from(valueAt) {
    const matrix = new CostMatrix();
    for (let y = 0; y < ROOM_SIZE; y++) {
      for (let x = 0; x < ROOM_SIZE; x++) matrix.set(x, y, valueAt({ x, y }));
    }
    return matrix;
  }

  get(x, y) {
    return this._bits[x * ROOM_SIZE + y];
  }

  set(x, y, value) {
    this._bits[x * ROOM_SIZE + y] = Math.min(Math.max(0, value), 255);
  }
}

/** `RoomPosition`, whose coordinates are getters of the prototype. */
class RoomPosition {
  constructor(x, y, roomName = "W1N1") {
    this.packed = (x << 8) | y;
    this.roomName = roomName;
  }

  get x() {
    return this.packed >> 8;
  }

  get y() {
    return this.packed & 0xff;
  }
}

module.exports = { CostMatrix, RoomPosition, Terrain };
