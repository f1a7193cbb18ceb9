// A list of places, as every version of a packed plan has it. None of its constants may change.

import type { Position } from "../model/geometry";
import type { Spots } from "../model/plan";
import type { ByteReader, ByteWriter } from "./bytes";

const SIDE = 50;
const TILES = SIDE * SIDE;
/** A place this near the last, at the same level, takes one byte. */
const REACH = 5;
const SPAN = 2 * REACH + 1;
/** Marks the first of two bytes that give a place in full. */
const IN_FULL = 0x80;

/** The highest level of a building. Any other place has none. */
export const TOP_LEVEL = 8;

export type Entry = Position & { rcl?: number };

export function writePlaces(writer: ByteWriter, places: readonly Entry[]): void {
  writer.count(places.length);
  let last = { x: 0, y: 0, rcl: 0 };
  for (const { x, y, rcl = 0 } of places) {
    const dx = x - last.x;
    const dy = y - last.y;
    if (rcl === last.rcl && Math.abs(dx) <= REACH && Math.abs(dy) <= REACH) {
      writer.byte((dy + REACH) * SPAN + dx + REACH);
    } else {
      const code = rcl * TILES + y * SIDE + x;
      writer.byte(IN_FULL | (code >> 8));
      writer.byte(code & 0xff);
    }
    last = { x, y, rcl };
  }
}

export function readPlaces(reader: ByteReader, topLevel: number): Entry[] {
  const places: Entry[] = [];
  let x = 0;
  let y = 0;
  let rcl = 0;
  for (let left = reader.count(); left > 0; left--) {
    const first = reader.byte();
    if (first >= IN_FULL) {
      const code = ((first - IN_FULL) << 8) | reader.byte();
      x = code % SIDE;
      y = ((code % TILES) / SIDE) | 0;
      rcl = (code / TILES) | 0;
    } else {
      if (first >= SPAN * SPAN) throw reader.malformed();
      x += (first % SPAN) - REACH;
      y += ((first / SPAN) | 0) - REACH;
    }
    if (x < 0 || x >= SIDE || y < 0 || y >= SIDE || rcl > topLevel) throw reader.malformed();
    places.push(rcl === 0 ? { x, y } : { x, y, rcl });
  }
  return places;
}

/** The spots of a plan, from its lists `hub`, `miners`, `mineralMiner`, `upgraders` and `fillers`. */
export function spotsFrom(lists: Entry[][], reader: ByteReader): Spots {
  const [hub, miners, mineralMiner, upgraders, fillers] = lists;
  if (hub.length > 1 || mineralMiner.length > 1) throw reader.malformed();
  const others = { miners, mineralMiner: mineralMiner[0] ?? null, upgraders, fillers };
  return (hub.length > 0 ? { hub: hub[0], ...others } : others) as Spots;
}
