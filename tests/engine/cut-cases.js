const { isInRegion, minCutWall } = require("../../dist/screeps-bastion-walls.js");
const fixtures = require("../fixtures/rooms.json");

const CENTER = { left: 20, top: 20, right: 30, bottom: 30 };

/** The first `count` fixture rooms that need ramparts, with the cut that Node finds for them. */
function cutCases(count) {
  return fixtures
    .map((room) => ({ room, center: CENTER }))
    .filter(({ room }) => room.terrain[25 * 50 + 25] === "0")
    .map((one) => ({ ...one, expected: minCutWall(one.room.terrain, isInRegion(CENTER)) }))
    .filter(({ expected }) => expected.length > 0)
    .slice(0, count);
}

module.exports = { cutCases };
