const { minCutWall } = require("screeps-bastion");
const { thrownBy } = require("../support/expectations");
const { MIDDLE, ROOM_TILES, baseRegion, isWallIn, rooms } = require("../support/fixtures");
const { range, ring, sortTiles } = require("../support/tiles");

const [room] = rooms;
const { left, top } = baseRegion(room);

const CALLBACKS = {
  isWall: isWallIn(room),
  isCenter: (tile) => range(tile, { x: left + 2, y: top + 2 }) <= 2,
  exits: ({ y }) => y === 49,
  weights: ({ x, y }) => 1 + ((x + 2 * y) % 4),
  tiles: (tile) => range(tile, room.controller) === 1,
};

/** Cuts with a callback in every place, and calls `spy` from the one named. */
function cutSpying(name, spy) {
  const spying = (tile) => {
    const answer = CALLBACKS[name](tile);
    spy(tile);
    return answer;
  };
  const { tiles, ...request } = { ...CALLBACKS, [name]: spying };
  return minCutWall({ ...request, rewards: [{ tiles, worth: 12 }] });
}

describe.each(Object.keys(CALLBACKS))("the callback for %s", (name) => {
  const undisturbed = cutSpying(name, () => {});
  const midway = (action) => (tile) => tile.x === left && tile.y === top && action();

  test.each([[new RangeError("mine")], ["text"], [42]])("may throw %p, unchanged", (thrown) => {
    const fail = midway(() => {
      throw thrown;
    });
    expect(thrownBy(() => cutSpying(name, fail))).toBe(thrown);
    expect(cutSpying(name, () => {})).toEqual(undisturbed);
  });

  test.each([50, 300])("may itself cut a grid of size %i", (size) => {
    const inner = [];
    const reenter = midway(() =>
      inner.push(minCutWall(() => false, MIDDLE, { size, weights: () => 7 })),
    );
    expect(cutSpying(name, reenter)).toEqual(undisturbed);
    expect(inner).toEqual([ring(MIDDLE, 1)]);
  });

  test("may catch a failure of the package", () => {
    const codes = [];
    const reenter = midway(() => codes.push(thrownBy(() => minCutWall([], { x: 1, y: 1 })).code));
    expect(cutSpying(name, reenter)).toEqual(undisturbed);
    expect(codes).toEqual(["UNSEALABLE"]);
  });

  test("may keep its argument, and sees no tile twice", () => {
    const kept = [];
    const copies = [];
    cutSpying(name, (tile) => {
      kept.push(tile);
      copies.push(`${tile.x},${tile.y}`);
    });
    expect(kept.map(({ x, y }) => `${x},${y}`)).toEqual(copies);
    expect(new Set(copies).size).toBe(copies.length);
    expect(copies).toContain(`${left},${top}`);
  });

  test("may change its argument", () => {
    expect(cutSpying(name, (tile) => Object.assign(tile, { x: 0, y: 0 }))).toEqual(undisturbed);
  });
});

test("isWall is asked about the tiles of the grid and no others", () => {
  const asked = [];
  cutSpying("isWall", (tile) => asked.push(tile));
  expect(sortTiles(asked)).toEqual(ROOM_TILES);
});
