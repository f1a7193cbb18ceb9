// Whether the rows of an earlier survey come from these rooms and these flags.

import { createHash } from "node:crypto";
import { FIGURE_NAMES } from "../../model/figures";
import { UsageError } from "../errors";
import { type NamedRoom, type Survey, surveyInParallel } from "./pool";
import type { Row } from "./rows";

/** How many rows without a key are planned again to see that they come out the same. */
const ROWS_TRIED = 8;
const KEY_LENGTH = 12;

/** A row of the journal. A finished file has no keys. */
export type KeyedRow = Row & { key?: string };

/** Stands for all that a room's row depends on. */
export function keyOf({ options, worldOf }: Survey, room: NamedRoom): string {
  const { terrain, controller, sources, mineral, name } = room;
  const facts = [options, name, terrain, controller, sources, mineral, worldOf?.(name)];
  return createHash("sha256")
    .update(JSON.stringify(facts))
    .digest("base64url")
    .slice(0, KEY_LENGTH);
}

function spreadOver<Item>(items: Item[], count: number): Item[] {
  const gap = Math.ceil(items.length / count);
  return items.filter((_, index) => index % gap === 0);
}

/** `done` pairs each earlier row with its room, if that could be read. */
export async function checkProvenance(
  survey: Survey,
  done: { row: KeyedRow; room: NamedRoom | undefined }[],
  file: string,
): Promise<void> {
  const refuse = ({ name }: Row): never => {
    throw new UsageError(
      `cannot resume ${file}: its row of ${name} is from another world, other flags or another ` +
        "release; use the same ones, or choose another --out",
    );
  };
  const unkeyed: { row: Row; room: NamedRoom }[] = [];
  for (const { row, room } of done) {
    if (!room) {
      if (row.error === undefined) refuse(row);
    } else if (row.key !== undefined) {
      if (row.key !== keyOf(survey, room)) refuse(row);
    } else if (row.sources !== undefined && row.sources !== room.sources.length) refuse(row);
    // A row that lacks `built` is from a release whose plans were others.
    else if (row.built !== undefined || row.error !== undefined) unkeyed.push({ row, room });
  }
  const tried = spreadOver(unkeyed, ROWS_TRIED);
  const fresh: Row[] = [];
  await surveyInParallel(
    survey,
    tried.map(({ room }) => room),
    (row) => fresh.push(row),
  );
  tried.forEach(({ row }, index) => {
    if (FIGURE_NAMES.some((name) => (row[name] ?? null) !== (fresh[index][name] ?? null)))
      refuse(row);
  });
}
