// The server's records of what is in a room, as its API, map files and database all have them.

import { mustBe } from "../errors";
import type { Fields } from "../input/values";
import type { Position } from "../model/geometry";
import { byStructure } from "../model/structures";
import {
  onlyMineral,
  onlyOne,
  ownerOf,
  readLevel,
  readMineral,
  readTile,
  structureTypeOf,
  wordOf,
} from "./fields";
import type { Mineral, RoomFacts } from "./findings";

/** Creeps, sites, portals and whatever else no plan holds are passed over. */
export function readObjects(objects: readonly Fields[]): RoomFacts {
  const facts: RoomFacts = {};
  const controllers: Position[] = [];
  const sources: Position[] = [];
  const minerals: Mineral[] = [];
  for (const [index, object] of objects.entries()) {
    const kind = wordOf(object.type ?? object.structureType);
    // Mods add types of their own, but a damaged one could hide a source.
    if (!/^[a-z][\w-]*$/.test(kind)) {
      throw mustBe(`the type of object ${index + 1}`, 'a word such as "source"', object.type);
    }
    const type = structureTypeOf(kind);
    if (type) {
      facts.structures ??= byStructure(() => []);
      facts.structures[type].push(readTile(object, `the ${type}`));
    } else if (kind === "controller") {
      controllers.push(readTile(object, "the controller"));
      facts.rcl = readLevel(object.level, "the controller's level");
      facts.owner = ownerOf(object.user ?? object.owner);
    } else if (kind === "keeperlair") {
      (facts.keeperLairs ??= []).push(readTile(object, "a keeper lair"));
    } else if (kind === "source") sources.push(readTile(object, "a source"));
    else if (kind === "mineral") minerals.push(readMineral(object, "the mineral"));
  }
  const controller = onlyOne(controllers, "controllers");
  return { ...facts, controller, sources, mineral: onlyMineral(minerals) };
}
