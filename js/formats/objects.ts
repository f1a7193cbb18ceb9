// The server's records of what is in a room, as its API, map files and database all have them.

import { describe, invalid, mustBe } from "../errors";
import type { Fields } from "../input/values";
import { STRUCTURE_TYPES, type StructureType } from "../model/facts";
import type { Position } from "../model/geometry";
import { byStructure } from "../model/structures";
import {
  isRecord,
  onlyMineral,
  onlyOne,
  ownerOf,
  readLevel,
  readMineral,
  readTile,
  structureTypeOf,
  wordOf,
} from "./fields";
import type { Mineral, RoomFacts } from "./parts";
import { nearMissOf, wordAmong } from "./spelling";

const FEATURES = ["controller", "source", "mineral", "keeperLair"] as const;
/** The game's words that look like a typo of one of ours. */
const NOT_TYPOS = ["nuke", "power", "miner"];

type Kind = StructureType | (typeof FEATURES)[number] | undefined;

function kindOf(type: string): Kind {
  const kind = structureTypeOf(type) ?? wordAmong(type, FEATURES);
  if (kind || NOT_TYPOS.includes(type)) return kind;
  const meant = wordAmong(type, ["wall"])
    ? "constructedWall"
    : nearMissOf(type, [...FEATURES, ...STRUCTURE_TYPES]);
  if (meant) throw invalid(`an object has the type ${describe(type)}; did you mean "${meant}"?`);
  return undefined;
}

/** Reads a room's objects, and passes over creeps, sites, portals and whatever else no plan holds. */
export function readObjects(objects: readonly Fields[]): RoomFacts {
  const facts: RoomFacts = {};
  const controllers: Position[] = [];
  const sources: Position[] = [];
  const minerals: Mineral[] = [];
  const kinds = new Map<string, Kind>();
  for (const [index, given] of objects.entries()) {
    // screeps-server-mockup keeps all but the type and the place apart.
    const object = isRecord(given.attributes) ? { ...given.attributes, ...given } : given;
    const type = wordOf(object.type ?? object.structureType);
    // Mods add types of their own, but a damaged one could hide a source.
    if (!/^[a-z][\w-]*$/.test(type)) {
      throw mustBe(`the type of object ${index + 1}`, 'a word such as "source"', object.type);
    }
    if (!kinds.has(type)) kinds.set(type, kindOf(type));
    const kind = kinds.get(type);
    if (kind === "controller") {
      controllers.push(readTile(object, "the controller"));
      facts.rcl = readLevel(object.level, "the controller's level");
      facts.owner = ownerOf(object.user ?? object.owner);
    } else if (kind === "keeperLair") {
      (facts.keeperLairs ??= []).push(readTile(object, "a keeper lair"));
    } else if (kind === "source") sources.push(readTile(object, "a source"));
    else if (kind === "mineral") minerals.push(readMineral(object, "the mineral"));
    else if (kind) {
      facts.structures ??= byStructure(() => []);
      facts.structures[kind].push(readTile(object, `the ${kind}`));
    }
  }
  const controller = onlyOne(controllers, "controllers");
  return { ...facts, controller, sources, mineral: onlyMineral(minerals) };
}
