// Plans a base in a real room and draws it: `npm start -- [room name]`.
import { createRequire } from "node:module";
import { readScene } from "../js/draw/scene";
import { drawText, type Painter } from "../js/draw/text";
import rooms from "../tests/fixtures/rooms.json";
import { main } from "./lib/process";

// The built package, with the types of its source, which exist before any build.
const { planRoom } = createRequire(__filename)(
  "screeps-bastion",
) as typeof import("../js/entries/index");

/** ANSI colours. Everything else is bold. */
const COLOURS: Partial<Record<Parameters<Painter>[1], string>> = {
  wall: "90",
  swamp: "2;32",
  plain: "0",
  road: "37",
  rampart: "1;92",
  extension: "33",
  source: "1;93",
  tower: "1;91",
  controller: "1;95",
  upgraders: "35",
  lab: "36",
  inputLabs: "1;96",
};

const paint: Painter = (text, kind) =>
  process.stdout.isTTY && process.stdout.hasColors()
    ? `\x1b[${COLOURS[kind] ?? "1"}m${text}\x1b[0m`
    : text;

main(() => {
  const name = process.argv[2] ?? rooms[0].name;
  const room = rooms.find((candidate) => candidate.name === name);
  if (!room) {
    const names = rooms.map((candidate) => candidate.name);
    throw new Error(`No room is called ${name}. Choose from ${names.join(" ")}.`);
  }
  console.log(drawText(readScene(room, planRoom(room), {}), paint));
});
