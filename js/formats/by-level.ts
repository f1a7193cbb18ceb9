// A layout as bots write it: for each controller level, what is added at it, or all that stands.

import type { Fields } from "../input/values";
import { STRUCTURE_TYPES } from "../model/facts";
import { type Position, tileOf } from "../model/geometry";
import { byStructure } from "../model/structures";
import { isRecord, structureTypeOf } from "./fields";
import { roomNameOf } from "./names";
import { type FilePlan, flatMap, partOf, type RoomPart, withoutUndefined } from "./parts";
import { readBuildings } from "./plans";
import { withKnownKeys } from "./spelling";

const LEVEL_KEY = /^(?:rcl|level)?[ _-]?([1-8])$/i;

/** The structures by type under each key that is a level, the lowest first. */
function levelsOf(layout: Fields): { rcl: number; key: string; byType: unknown }[] {
  const levels = flatMap(Object.entries(layout), ([key, value]) => {
    const [, digit] = LEVEL_KEY.exec(key) ?? [];
    if (!digit || !isRecord(value)) return [];
    const { buildings, structures } = withKnownKeys(value);
    return [{ rcl: Number(digit), key, byType: buildings ?? structures ?? value }];
  });
  return levels.sort((one, other) => one.rcl - other.rcl);
}

export const isByLevel = (layout: Fields): boolean =>
  levelsOf(layout).some(
    ({ byType }) => isRecord(byType) && Object.keys(byType).some(structureTypeOf),
  );

const has = (tiles: readonly Position[]) => {
  const known = new Set(tiles.map(tileOf));
  return (tile: Position) => known.has(tileOf(tile));
};

/** Where the levels list all that stands, the plan is the last one. What is torn down on the way is no part of it. */
function readByLevel(layout: Fields): FilePlan["buildings"] {
  const levels = levelsOf(layout)
    .map(({ rcl, key, byType }) => ({ rcl, lists: readBuildings([byType], `level ${key}`) }))
    .filter(({ lists }) => STRUCTURE_TYPES.some((type) => lists[type].length > 0));
  const last = levels[levels.length - 1];
  const listsAll = levels
    .slice(0, -1)
    .some(({ lists }) =>
      [...lists.spawn, ...lists.extension].some(
        has([...last.lists.spawn, ...last.lists.extension]),
      ),
    );
  return byStructure((type) => {
    const byTile = new Map<number, Position & { rcl: number }>();
    for (const { rcl, lists } of levels) {
      const stands = has(lists[type]);
      if (listsAll) byTile.forEach((each, tile) => stands(each) || byTile.delete(tile));
      for (const { x, y } of lists[type])
        if (!byTile.has(tileOf({ x, y }))) byTile.set(tileOf({ x, y }), { x, y, rcl });
    }
    return Array.from(byTile.values());
  });
}

export function byLevelPart(layout: Fields): RoomPart {
  const name = roomNameOf(layout);
  return partOf(name, () => ({ plan: withoutUndefined({ name, buildings: readByLevel(layout) }) }));
}
