const { reviewPlan } = require("screeps-bastion");
const { roomAround } = require("../support/plan-rooms");

const LETTERS = { storage: "O", spawn: "P", tower: "T", extension: "e", road: "r", rampart: "]" };
const HAZARDS = [
  "nukedTowers",
  "nukedSpawns",
  "farTower",
  "underFire",
  "coveredWay",
  "exitDetour",
  "weakTowers",
];

/** The tiles of each hazard of a drawn base, by its concern. `u` is an upgrader. */
function hazardsIn(picture, ground = "#") {
  const room = roomAround(picture, ground);
  const buildings = Object.fromEntries(
    Object.entries(LETTERS).map(([type, letter]) => [type, room.find(letter)]),
  );
  const advice = reviewPlan(room, { buildings, spots: { upgraders: room.find("u") } });
  const found = advice.filter(({ concern }) => HAZARDS.includes(concern));
  return [Object.fromEntries(found.map(({ concern, positions }) => [concern, positions])), room];
}

const expectSound = (picture) => expect(hazardsIn(picture)[0]).toEqual({});

function expectHazard(concern, letters, picture) {
  const [hazards, room] = hazardsIn(picture);
  expect(hazards).toEqual({ [concern]: room.find(letters) });
}

test("one nuke on more than three towers", () => {
  expectHazard(
    "nukedTowers",
    "T",
    `
    ST.T.TC
    ..O....
    .T.....`,
  );
  expectSound(`
    ST.T..TC
    ..O.....
    .T......`);
});

test("one nuke on the storage and two spawns", () => {
  expectHazard(
    "nukedSpawns",
    "OP",
    `
    SP.O.PC
    .......`,
  );
  expectSound(`
    SP.O..PC
    ........`);
});

test("a tower more than 15 ticks from the storage", () => {
  expectHazard("farTower", "T", "SO.rrrrrrrrrrrrrr.TC");
  expectSound("SO.rrrrrrrrrrrrrrrTC");
});

test("a structure that can be filled only under fire", () => {
  expectHazard(
    "underFire",
    "e",
    `
    #S###C####
    #O...]]]>.
    ######.###
    #######e##`,
  );
  expectSound(`
    #S###C####
    #O...]]]>.
    ######]###
    #######e##`);
});

test("towers that deal less than half their damage at the perimeter", () => {
  const weakSpotsAt = (steps) =>
    hazardsIn(`
    STO${"r".repeat(steps)}]]]>.
    #C${"#".repeat(steps + 6)}`)[0].weakTowers;
  expect([weakSpotsAt(11)?.length, weakSpotsAt(10)]).toEqual([1, undefined]);
});

test("upgraders on the covered way", () => {
  const [hazards, room] = hazardsIn(`
    #S#C######
    #O.u.]]]>.`);
  expect(hazards.coveredWay).toEqual(room.find("]").slice(-1));
  expectSound(`
    #S#C######
    #O.u.]]]>.
    ###.######`);
});

test("upgraders who lengthen the way to an exit by more than 4", () => {
  expectHazard(
    "exitDetour",
    "u",
    `
    #S#C#######
    #O.u..]]]>.
    ##.#.######
    ##.#.######
    ##.#.######
    ##.#.######
    ###.#######`,
  );
  expectSound(`
    #S#C#######
    #O.u..]]]>.
    ##.#.######
    ##.#.######
    ##.#.######
    ###.#######`);
});
