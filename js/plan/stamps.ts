import { invalid, mustBe } from "../errors";
import { forOneOrMany, readByStructure, readList } from "../input/lists";
import { type Fields, isList, isObject, readInteger, readOptions } from "../input/values";
import { MAX_SIDE, type StructureType } from "../model/facts";
import type { Position } from "../model/geometry";
import type { ByStructure } from "../model/structures";

/** A block of structures that is placed as a whole, in any of its eight orientations. */
export interface Stamp {
  /** The structures, relative to any origin, so coordinates may be negative. */
  readonly buildings: { readonly [Type in StructureType]?: readonly Readonly<Position>[] };
  /** Where creeps stand to fill it. */
  readonly fillers?: readonly Readonly<Position>[];
}

type SavedList = readonly Readonly<Position>[] | { readonly pos: readonly Readonly<Position>[] };

/** A base with a spawn, as a planner saved it. Its other keys are passed over. */
export interface SavedBase {
  readonly buildings: { readonly [Type in StructureType]?: SavedList };
}

export interface StampsData {
  fastFiller: boolean;
  stamps: { buildings: ByStructure<Position[]>; fillers: Position[] }[];
}

/** A base has fewer structures that are neither roads nor barriers. */
const MOST_STAMPS = 100;
/** What planners list among the buildings, though nobody builds it. A mineral may be its letter. */
const FEATURE = /^(controller|sources?|mineral|[HOULKZXT])$/;

function readOffsets(given: unknown = [], listName: string): Position[] {
  const list = isObject(given) && isList(given.pos) ? given.pos : given;
  return readList(list, listName, "positions {x, y}", (item, name) => {
    if (!isObject(item)) throw mustBe(name, "a position {x, y}", item);
    return {
      x: readInteger(item.x, `${name}.x`, -MAX_SIDE, MAX_SIDE),
      y: readInteger(item.y, `${name}.y`, -MAX_SIDE, MAX_SIDE),
    };
  });
}

function asBlock(item: Fields): Fields {
  const { buildings, spots, fillers = isObject(spots) ? spots.fillers : undefined } = item;
  if (!isObject(buildings) || buildings.spawn === undefined) return item;
  const structures: Fields = {};
  for (const key of Object.keys(buildings)) {
    if (!FEATURE.test(key)) structures[key] = buildings[key];
  }
  return { buildings: structures, fillers };
}

export function readStamps(value: unknown = []): StampsData {
  const data: StampsData = { fastFiller: false, stamps: [] };
  forOneOrMany(
    value,
    "stamps",
    (item, name) => {
      if (item === "fastFiller") {
        if (data.fastFiller) throw invalid('stamps has "fastFiller" twice; a base takes one');
        data.fastFiller = true;
        return;
      }
      if (!isObject(item)) throw mustBe(name, '"fastFiller" or a block {buildings, fillers}', item);
      const { buildings, fillers } = readOptions(asBlock(item), ["buildings", "fillers"], name);
      data.stamps.push({
        buildings: readByStructure(buildings, `${name}.buildings`, readOffsets),
        fillers: readOffsets(fillers, `${name}.fillers`),
      });
    },
    MOST_STAMPS,
  );
  return data;
}
