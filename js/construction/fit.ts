// A plan asks only for what the setting `demolish` lets us do.

import { TOP_LEVEL } from "../model/facts";
import { tileOf } from "../model/geometry";
import type { Blueprint } from "./blueprint";
import type { GameRules } from "./game-rules";
import { type Demolish, mayDemolish } from "./ownership";
import { isBuilding, isIdleSite, keyOf, type Piece, type RoomContents } from "./piece";
import { Playthrough } from "./playthrough";

/** The stock of these takes long to move, or cannot be moved at all. */
const LARGE_STORES: readonly string[] = ["storage", "terminal", "nuker"];

/** Whether a new plan should be made around the piece. */
export const mustStay = (piece: Piece, demolish: Demolish) =>
  !mayDemolish(piece, demolish) ||
  (!!piece.holdsStock && LARGE_STORES.includes(piece.structureType));

/** What stands, or will once the sites that stay are built. */
export const lastingPieces = ({ structures, sites }: RoomContents): Piece[] =>
  [...structures, ...sites].filter((piece) => !isIdleSite(piece));

/** Whether the plan can be built up to the top level while all that must stay does. */
export function fitsAround(
  contents: RoomContents,
  blueprint: Blueprint,
  rules: GameRules,
  demolish: Demolish,
): boolean {
  const plan = blueprint.structures;
  const pieces = lastingPieces(contents);
  // A former owner's store holds a place under the limits until it is emptied, whatever the plan.
  const isInTheWay = (piece: Piece) =>
    !mayDemolish(piece, demolish) || !piece.isForeign || plan.at(tileOf(piece)).length > 0;
  const staying = pieces.filter(
    (piece) => mustStay(piece, demolish) && !plan.has(piece) && isInTheWay(piece),
  );
  if (staying.length === 0) return true;
  // A building off the plan takes a planned one's place at some level.
  if (staying.some(isBuilding)) return false;

  const built = pieces.map((piece) => ({
    ...piece,
    site: undefined,
    isSpawning: false,
    holdsStock: piece.holdsStock && staying.includes(piece),
  }));
  const keys = new Set(staying.map(keyOf));
  const blockers = new Playthrough(built, TOP_LEVEL, blueprint, rules).finishLevel(demolish);
  return !blockers.some((blocker) => keys.has(keyOf(blocker)));
}
