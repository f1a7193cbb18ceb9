// Keeps the answers of construction's searches in the room's record, so that a tick in which nothing
// has changed loads no module, also after a global reset.

import type { Blueprint } from "../construction/blueprint";
import type { Recall } from "../construction/floods";
import { type Demolish, isLeftover } from "../construction/ownership";
import { isObstacle, keyOf, type Piece, type RoomContents } from "../construction/piece";
import { digestOf } from "../stored/envelope";
import { stampOfPacked } from "./changes";
import type { RoomRecord } from "./store";

/** A text for all of a room that a search depends on. */
function layoutOf(
  { level, structures, sites }: RoomContents,
  { structures: plan }: Blueprint,
): string {
  const matters = (piece: Piece) =>
    isObstacle(piece) ||
    (!piece.site && (piece.structureType === "rampart" || plan.isTunnel(piece)));
  const codeOf = (piece: Piece) => {
    const { site, isPublic, holdsStock } = piece;
    const flags = [site, isPublic, isLeftover(piece), holdsStock && !plan.has(piece)];
    return flags.reduce<number>((code, flag) => 2 * code + (flag ? 1 : 0), keyOf(piece));
  };
  const codes = [...structures, ...sites].filter(matters).map(codeOf);
  return `${level} ${codes.sort((one, other) => one - other).join()}`;
}

/** Gives a `Recall` for the room as it stands. The record keeps only the answers that are asked for again. */
export function recallIn(
  record: RoomRecord,
  contents: RoomContents,
  blueprint: Blueprint,
  demolish: Demolish,
): Recall {
  const earlier = record.searches;
  delete record.searches;
  return (question, search) => {
    const { layout, answers } = (record.searches ??= {
      layout: digestOf(
        `${stampOfPacked(record.plan)} ${demolish} ${layoutOf(contents, blueprint)}`,
      ),
      answers: {},
    });
    return (answers[question] ??=
      (earlier?.layout === layout && earlier.answers[question]) || search());
  };
}
