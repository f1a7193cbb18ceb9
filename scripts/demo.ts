// Draws a room with the fewest ramparts around its widest open space: `npm start -- [room name]`.
import { createRequire } from "node:module";
import rooms from "../tests/fixtures/rooms.json";
import { main } from "./lib/process";

// The built package, with the types of its source, which exist before any build.
const { isInRegion, minCutWall } = createRequire(__filename)(
  "screeps-bastion",
) as typeof import("../js/entries/index");

type Room = (typeof rooms)[number];
type Tile = { x: number; y: number };

const SIZE = 50;
const TERRAIN_MASK_WALL = 1;
const TERRAIN_MASK_SWAMP = 2;
/** The center is a square of 11 by 11 tiles, about the area of a full base. */
const CENTER_RADIUS = 5;
/** Keeps the center far enough from the exits for a rampart to fit in between. */
const MARGIN = CENTER_RADIUS + 3;

/** Each kind of tile as two characters, which come out about square, and an ANSI colour. */
const LOOKS = {
  rampart: ["RR", "1;30;102"],
  center: ["++", "33"],
  source: ["So", "1;93"],
  controller: ["Co", "1;95"],
  mineral: ["Mi", "1;96"],
  wall: ["##", "90"],
  swamp: ["~~", "32"],
  plain: ["  ", "0"],
};
type Kind = keyof typeof LOOKS;

const TILES: Tile[] = Array.from({ length: SIZE * SIZE }, (_, index) => ({
  x: index % SIZE,
  y: Math.floor(index / SIZE),
}));

function hasTerrain(room: Room, { x, y }: Tile, mask: number): boolean {
  return (Number(room.terrain[y * SIZE + x]) & mask) !== 0;
}

/** The square with the most open tiles. */
function chooseCenter(room: Room) {
  const open = TILES.filter((tile) => !hasTerrain(room, tile, TERRAIN_MASK_WALL));
  return open
    .filter(({ x, y }) => Math.min(x, y) >= MARGIN && Math.max(x, y) < SIZE - MARGIN)
    .map(({ x, y }) => {
      const isCenter = isInRegion({
        left: x - CENTER_RADIUS,
        top: y - CENTER_RADIUS,
        right: x + CENTER_RADIUS,
        bottom: y + CENTER_RADIUS,
      });
      return { isCenter, space: open.filter(isCenter).length };
    })
    .reduce((best, candidate) => (candidate.space > best.space ? candidate : best)).isCenter;
}

function paint(kind: Kind): string {
  const [text, colour] = LOOKS[kind];
  return process.stdout.isTTY && process.stdout.hasColors()
    ? `\x1b[${colour}m${text}\x1b[0m`
    : text;
}

main(() => {
  const name = process.argv[2] ?? rooms[0].name;
  const room = rooms.find((candidate) => candidate.name === name);
  if (!room) {
    const names = rooms.map((candidate) => candidate.name);
    throw new Error(`No room is called ${name}. Choose from ${names.join(" ")}.`);
  }
  const isCenter = chooseCenter(room);
  const ramparts = minCutWall(room.terrain, isCenter);

  const kindOf = (tile: Tile): Kind => {
    const isHere = ({ x, y }: Tile) => x === tile.x && y === tile.y;
    if (ramparts.some(isHere)) return "rampart";
    if (room.sources.some(isHere)) return "source";
    if (isHere(room.controller)) return "controller";
    if (isHere(room.mineral)) return "mineral";
    if (hasTerrain(room, tile, TERRAIN_MASK_WALL)) return "wall";
    if (isCenter(tile)) return "center";
    return hasTerrain(room, tile, TERRAIN_MASK_SWAMP) ? "swamp" : "plain";
  };
  for (let y = 0; y < SIZE; y++) {
    const row = TILES.slice(y * SIZE, (y + 1) * SIZE);
    console.log(row.map(kindOf).map(paint).join(""));
  }
  const kinds = (Object.keys(LOOKS) as Kind[]).filter((kind) => kind !== "plain");
  console.log(`\n${kinds.map((kind) => `${paint(kind)} ${kind}`).join("   ")}`);
  console.log(`${room.name}: ${ramparts.length} ramparts seal the center off from every exit.`);
});
