// The parts of a workspace as JSON, for the browser's store and for links. docs/stored-formats.md has the
// format. A reader throws at whatever it does not expect.

import { packPlan, type PlanLike, type Site, unpackPartialPlan } from "screeps-bastion";
import { mustBe } from "../../errors";
import { type FileRoom, readRooms, readWorld } from "../../formats";
import { readLines } from "../../grid/lines";
import { readList } from "../../input/lists";
import { readPartialPlan } from "../../input/plan";
import { readPosition } from "../../input/tile-set";
import { type Fields, isObject, readChoice, readInteger } from "../../input/values";
import { ROOM_SIDE } from "../../model/facts";
import { byFigure } from "../../model/figures";
import { type Drawing, EXAMPLE, MAZE_SIZE } from "../maze/drawing";
import { type CutSettings, DEFAULT_CUT, MOST_PADDING } from "../walls/cut-result";
import { sketchOf } from "../walls/sketch";
import { buildingsOf, ORIGINS, sitesOf } from "./design";
import { EFFORTS, HIGHEST_PRIORITY, SEEDS, type Settings, SWITCHES } from "./settings";
import type { RoomSet, RoomWork } from "./workspace";

const DRAFT_VERSION = 1;

export class LaterVersion extends Error {}

export const recordText = (fields: Fields) => JSON.stringify({ draft: DRAFT_VERSION, ...fields });

function fieldsOf(value: unknown, name: string): Fields {
  if (isObject(value)) return value;
  throw mustBe(name, "an object", value);
}

export function parseRecord(text: string): Fields {
  const record = fieldsOf(JSON.parse(text), "a draft");
  if (readInteger(record.draft, "a draft's version", 1) <= DRAFT_VERSION) return record;
  throw new LaterVersion("it is from a later release of the playground");
}

const packed = (plan: PlanLike | undefined) => plan && packPlan(plan);
const unpacked = (text: unknown) =>
  text === undefined ? undefined : unpackPartialPlan(text as string);
const packedSites = (sites: readonly Site[]) =>
  sites.length > 0 ? packPlan({ buildings: buildingsOf(sites) }) : undefined;

function roomFields({ name, terrain, controller, sources, mineral }: FileRoom): Fields {
  return { name, terrain, controller, sources, mineral };
}

function readRoom(value: unknown): FileRoom {
  const { name, terrain, controller, sources, mineral } = fieldsOf(value, "a room");
  const [room] = readRooms(JSON.stringify({ name, terrain, controller, sources, mineral }));
  return room;
}

function readSettings(value: unknown): Settings {
  const { effort, seed, priorities, switches } = fieldsOf(value, "the settings");
  const [weights, flags] = [fieldsOf(priorities, "priorities"), fieldsOf(switches, "switches")];
  const weightOf = (name: string) => {
    const { [name]: weight = 1 } = weights;
    if (typeof weight === "number" && weight >= 0 && weight <= HIGHEST_PRIORITY) return weight;
    throw mustBe(`the priority of ${name}`, `from 0 to ${HIGHEST_PRIORITY}`, weight);
  };
  return {
    effort: readChoice<Settings["effort"]>(effort, "effort", EFFORTS),
    seed: readInteger(seed, "seed", 0, SEEDS - 1),
    priorities: byFigure(weightOf),
    switches: Object.fromEntries(SWITCHES.map((name) => [name, flags[name] === true])),
  };
}

function readDigits(value: unknown, name: string): Uint8Array {
  if (typeof value === "string" && value.length === ROOM_SIDE ** 2 && /^[0-3]*$/.test(value))
    return Uint8Array.from(value, Number);
  throw mustBe(name, "a digit for each tile", value);
}

export function workFields({ room, design, sketch, cut, maze }: RoomWork): Fields {
  const { settings, origin, earlierFigures } = design;
  const painted = sketch?.terrain.join("");
  return {
    room: roomFields(room),
    plan: packed(design.plan),
    origin,
    settings,
    pins: packedSites(design.pins),
    placed: packedSites(design.placed),
    completes: packed(design.partialPlan),
    before: earlierFigures,
    sketch: sketch && {
      terrain: painted === room.terrain ? undefined : painted,
      center: sketch.center.join(""),
    },
    cut,
    maze,
  };
}

/** `cut` is for a record without its own. */
export function readWork(record: Fields, cut = DEFAULT_CUT): RoomWork {
  const room = readRoom(record.room);
  const plan = unpacked(record.plan);
  const sketch = record.sketch === undefined ? undefined : fieldsOf(record.sketch, "the sketch");
  const origin = readChoice<(typeof ORIGINS)[number]>(record.origin, "origin", ORIGINS);
  return {
    room,
    design: {
      settings: readSettings(record.settings),
      pins: sitesOf(unpacked(record.pins)),
      plan,
      origin: plan ? origin : "planner",
      placed: sitesOf(unpacked(record.placed)),
      partialPlan: unpacked(record.completes),
      earlierFigures: record.before
        ? readPartialPlan({ buildings: {}, figures: record.before }).figures
        : undefined,
    },
    sketch:
      sketch &&
      sketchOf(
        room,
        readDigits(sketch.terrain ?? room.terrain, "the sketch's terrain"),
        readDigits(sketch.center, "the sketch's center"),
      ),
    cut: record.cut === undefined ? cut : readCut(record.cut),
    maze: record.maze === undefined ? undefined : readMaze(record.maze),
  };
}

export function roomSetFields({ entries, world, isShared }: RoomSet): Fields {
  return {
    entries: entries.map(({ room, plan, isStanding }) => ({
      room: roomFields(room),
      plan: packed(plan),
      isStanding,
    })),
    world,
    isShared,
  };
}

export function readRoomSet(id: string, record: Fields): RoomSet {
  const entries = readList(record.entries, "entries", "rooms", (entry, name) => {
    const { room, plan, isStanding } = fieldsOf(entry, name);
    return { room: readRoom(room), plan: unpacked(plan), isStanding: isStanding === true };
  });
  const rooms = readList(record.world, "the world", "rooms", fieldsOf);
  const world = rooms.length > 0 ? readWorld(JSON.stringify({ rooms })) : [];
  return { id, entries, world, isShared: record.isShared === true };
}

function readMaze(value: unknown): Drawing {
  const { lines, icons, target, robot } = fieldsOf(value, "the maze");
  const cellOf = (cell: unknown, name: string) => readPosition(cell, name, MAZE_SIZE);
  const starts = readList(icons, "icons", "cells", (icon, name) =>
    icon === null ? null : cellOf(icon, name),
  );
  const walls = readLines(lines);
  for (const { x, y } of walls.flatMap(({ p1, p2 }) => [p1, p2])) {
    readInteger(x, "a line's x", 0, MAZE_SIZE.width);
    readInteger(y, "a line's y", 0, MAZE_SIZE.height);
  }
  return {
    lines: walls,
    icons: EXAMPLE.icons.map((_, index) => starts[index] ?? null),
    target: cellOf(target, "the target"),
    robot: cellOf(robot, "the robot"),
  };
}

function readCut(value: unknown): CutSettings {
  const { padding, closestTo } = fieldsOf(value, "the cut's settings");
  return {
    padding: readInteger(padding, "padding", 0, MOST_PADDING),
    closestTo: readChoice<CutSettings["closestTo"]>(closestTo, "closestTo", ["center", "exits"]),
  };
}

/** What belongs to no room: the player's maze, and the cut's settings for the rooms' records that have none. */
export interface Page {
  maze: Drawing;
  cut: CutSettings;
}

export const pageFields = ({ cut, maze }: Page): Fields => ({
  cut,
  maze: maze === EXAMPLE ? undefined : maze,
});

export const readPage = (record: Fields): Page => ({
  cut: readCut(record.cut),
  maze: record.maze === undefined ? EXAMPLE : readMaze(record.maze),
});
