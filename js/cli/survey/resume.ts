// Matches the rows of an earlier survey to these rooms, and refuses those of other rooms or flags.

import { createHash } from "node:crypto";
import type { RoomScan } from "../../entries/formats";
import { FIGURE_NAMES } from "../../model/figures";
import { UsageError } from "../errors";
import { type NamedRoom, type Survey, surveyInParallel } from "./pool";
import { failedRow, type Row } from "./rows";

/** How many rows without a checksum are planned again to see that they come out the same. */
const ROWS_REPLANNED = 8;
const CHECKSUM_LENGTH = 12;

/** A row with the checksum of its inputs under `key`. The rows of a finished file have none. */
export type JournalRow = Row & { key?: string };

/** A checksum of all that a room's row depends on. */
export function checksumOf({ options, worldOf }: Survey, room: NamedRoom): string {
  const { terrain, controller, sources, mineral, name } = room;
  const facts = [options, name, terrain, controller, sources, mineral, worldOf?.(name)];
  return createHash("sha256")
    .update(JSON.stringify(facts))
    .digest("base64url")
    .slice(0, CHECKSUM_LENGTH);
}

/**
 * Pairs the earlier rows with their rooms, and finds what has no row yet. Rooms without a name are
 * called by their position in the input, and names may repeat.
 */
export function matchEarlierRows(scan: RoomScan, rows: JournalRow[], file = "") {
  const waiting = new Map<string, JournalRow[]>();
  for (const row of rows) waiting.set(row.name, [...(waiting.get(row.name) ?? []), row]);
  const done: { row: JournalRow; room: NamedRoom | undefined }[] = [];
  const lacksRow = (name: string, room?: NamedRoom) => {
    const row = waiting.get(name)?.shift();
    if (row) done.push({ row, room });
    return !row;
  };
  const unreadable = scan.problems
    .map(({ name, message }, index) => failedRow(name ?? `unreadable #${index + 1}`, message))
    .filter(({ name }) => lacksRow(name));
  const rooms = scan.rooms
    .map((room, index) => ({ ...room, name: room.name ?? `#${index + 1}` }))
    .filter((room) => lacksRow(room.name, room));
  const [unmatched] = [...waiting.values()].flat();
  if (!unmatched) return { done, unreadable, rooms };
  throw new UsageError(
    `cannot resume ${file}: it has the room ${unmatched.name}, so it is from another world; ` +
      "use the same files, or choose another --out",
  );
}

function sampleEvenly<Item>(items: Item[], count: number): Item[] {
  const gap = Math.ceil(items.length / count);
  return items.filter((_, index) => index % gap === 0);
}

/** Throws unless this survey would give the earlier rows. An unreadable room's row has no `room`. */
export async function checkEarlierRows(
  survey: Survey,
  done: { row: JournalRow; room: NamedRoom | undefined }[],
  file: string,
): Promise<void> {
  const refuse = ({ name }: Row): never => {
    throw new UsageError(
      `cannot resume ${file}: its row of ${name} is from another world, other flags or another ` +
        "release; use the same ones, or choose another --out",
    );
  };
  const unchecked: { row: Row; room: NamedRoom }[] = [];
  for (const { row, room } of done) {
    if (!room) {
      if (row.error === undefined) refuse(row);
    } else if (row.key !== undefined) {
      if (row.key !== checksumOf(survey, room)) refuse(row);
    } else if (row.sources !== undefined && row.sources !== room.sources.length) refuse(row);
    // A row that lacks `built` is from a release that planned differently, so it cannot be compared.
    else if (row.built !== undefined || row.error !== undefined) unchecked.push({ row, room });
  }
  const sample = sampleEvenly(unchecked, ROWS_REPLANNED);
  const replanned: Row[] = [];
  await surveyInParallel(
    survey,
    sample.map(({ room }) => room),
    (row) => replanned.push(row),
  );
  sample.forEach(({ row }, index) => {
    if (FIGURE_NAMES.some((name) => (row[name] ?? null) !== (replanned[index][name] ?? null)))
      refuse(row);
  });
}
