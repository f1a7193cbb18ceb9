// The ramparts against nukes that are on their way. They are no part of the plan, and cover what stands.

import type { Blueprint } from "../construction/blueprint";
import type { Recall } from "../construction/floods";
import { isBarrier, isBuilding, type RoomContents } from "../construction/piece";
import { log } from "../game/host";
import { nukesIn } from "../game/live-room";
import { readPlaces } from "../input/lists";
import { NUKE_CENTER_DAMAGE, NUKE_DAMAGE, NUKE_RANGE, ROOM_SIDE } from "../model/facts";
import { type Position, positionAt, rangeBetween, showPosition, tileOf } from "../model/geometry";
import type { NukeRampart } from "../model/runbook";
import { answerAttack } from "../running/attack";
import { findNukeRamparts } from "../running/siege";
import { digestOf } from "../stored/envelope";
import { standingBaseOf, type TendedRoom } from "./tended-room";

/** The ramparts behind a gap get the hits of the strongest barrier that they replace, and at least these. */
const LEAST_GAP_HITS = 10_000;

export interface NukeDefense {
  /** The ramparts that save buildings. */
  ramparts: NukeRampart[];
  /** The planned barriers that will fall, without those on buildings. */
  doomed: Position[];
  /** The ramparts that are still missing to close the perimeter without those, and their hits. */
  gap: Position[];
  gapHits: number;
}

function damageOn(tile: Position, nukes: readonly Position[]): number {
  const ranges = nukes
    .map((nuke) => rangeBetween(nuke, tile))
    .filter((range) => range <= NUKE_RANGE);
  return ranges.reduce((sum, range) => sum + (range === 0 ? NUKE_CENTER_DAMAGE : NUKE_DAMAGE), 0);
}

function report(
  { room, record }: TendedRoom,
  nukes: readonly Position[],
  doomed: readonly Position[],
): void {
  const landings = nukes.filter((nuke) => doomed.some((at) => damageOn(at, [nuke]) > 0));
  const places = landings.map(showPosition).sort().join(", ");
  if (places === "") return void delete record.nukesSaid;
  if (record.nukesSaid !== digestOf(places))
    log(
      `${room.name} will lose ${doomed.length} ramparts and walls to a nuke on ${places}. Any gap gets ramparts behind it: repair its status's nukeRamparts.`,
    );
  record.nukesSaid = digestOf(places);
}

/** Loads the planner's module only when a nuke is on its way and the room has changed. */
export function nukeDefenseIn(
  tended: TendedRoom,
  contents: RoomContents,
  blueprint: Blueprint,
  recall: Recall,
): NukeDefense {
  const nukes = readPlaces(nukesIn(tended.room), "the nukes");
  const { structures: plan } = blueprint;
  const falling = contents.structures.filter(
    (piece) =>
      nukes.length > 0 && isBarrier(piece) && (piece.hits ?? Infinity) <= damageOn(piece, nukes),
  );
  const doomed = falling.filter(
    (piece) => plan.has(piece) && !plan.at(tileOf(piece)).some(isBuilding),
  );
  report(tended, nukes, doomed);
  if (nukes.length === 0) return { ramparts: [], doomed: [], gap: [], gapHits: 0 };

  const nameOf = (tiles: readonly Position[]) => tiles.map(tileOf).sort().join();
  const base = () => standingBaseOf(tended, contents);
  const tilesAndHits = recall(`nukes ${nameOf(nukes)}`, () =>
    ([] as number[]).concat(
      ...findNukeRamparts(base(), nukes).map((cover) => [tileOf(cover), cover.hits]),
    ),
  );
  const ramparts: NukeRampart[] = [];
  for (let index = 0; index < tilesAndHits.length; index += 2)
    ramparts.push({ ...positionAt(tilesAndHits[index], ROOM_SIDE), hits: tilesAndHits[index + 1] });
  const attack = { attackers: [], failing: falling, landings: nukes };
  const cutGap = () => answerAttack(base(), attack).covers.map(tileOf);
  const gap = doomed.length > 0 ? recall(`gap ${nameOf(nukes)} ${nameOf(falling)}`, cutGap) : [];
  return {
    ramparts,
    doomed: doomed.map(({ x, y }) => ({ x, y })),
    gap: gap.map((tile) => positionAt(tile, ROOM_SIDE)),
    gapHits: Math.max(LEAST_GAP_HITS, ...doomed.map(({ hits = 0 }) => hits)),
  };
}
