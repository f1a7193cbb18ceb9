// The barriers that cannot wait: in a breach, behind one that fails, and against nukes.

import type { Blueprint } from "../construction/blueprint";
import type { Recall } from "../construction/floods";
import { BREACH, COVER, type Cover, NUKE_COVER, type Rank } from "../construction/job";
import { isBarrier, keyOf, type RoomContents } from "../construction/piece";
import { ROOM_SIDE } from "../model/facts";
import { type Position, positionAt, tileOf } from "../model/geometry";
import type { Site } from "../model/rules";
import type { NukeRampart } from "../model/runbook";
import { answerAttack, type AttackAnswer } from "../running/attack";
import { stampOfPacked } from "./changes";
import { nukeDefenseIn } from "./nukes";
import type { RoomRecord } from "./store";
import { standingBaseOf, type TendedRoom } from "./tended-room";

export interface Covers {
  /** The most urgent first. */
  wanted: Cover[];
  /** Set during a siege. */
  attack: AttackAnswer | undefined;
  nukeRamparts: NukeRampart[];
  /** The planned barriers that nukes will destroy. */
  nukedBarriers: Position[];
}

/** Notes the level at which all barriers of the plan last stood. */
function noteClosing(record: RoomRecord, level: number, isClosed: boolean): void {
  const plan = stampOfPacked(record.plan);
  if (isClosed) record.closed = { plan, level };
  else if (record.closed?.plan !== plan) delete record.closed;
}

/** The planned barriers whose absence is a breach. All others are built in the usual order. */
function breachesIn(record: RoomRecord, contents: RoomContents, blueprint: Blueprint): Site[] {
  const { level, structures } = contents;
  const own = structures.filter(({ isForeign }) => !isForeign);
  const standing = new Set(own.filter(isBarrier).map(keyOf));
  const due = blueprint.structures.pieces.filter((piece) => isBarrier(piece) && piece.rcl <= level);
  const missing = due.filter((piece) => !standing.has(keyOf(piece)));
  noteClosing(record, level, due.length > 0 && missing.length === 0);
  if (!own.some(({ structureType }) => structureType === "spawn")) return [];

  const { closed, siege } = record;
  const lost = missing.filter(({ rcl }) => rcl <= (closed?.level ?? level));
  const mostStand = 2 * lost.length < due.length;
  // A perimeter that was never closed is worth the haste only under attack, and only if it nearly is.
  if (!closed) return siege && mostStand ? lost : [];
  return siege || mostStand ? lost : [];
}

export function coversIn(
  tended: TendedRoom,
  contents: RoomContents,
  blueprint: Blueprint,
  recall: Recall,
): Covers {
  const { record, attackers } = tended;
  const breaches = breachesIn(record, contents, blueprint);
  const nukes = nukeDefenseIn(tended, contents, blueprint, recall);
  const failing = record.siege?.failing.map((tile) => positionAt(tile, ROOM_SIDE));
  const attack =
    failing && answerAttack(standingBaseOf(tended, contents), { attackers, failing, landings: [] });

  // A cover that stands is no longer missing, but needs repairs for as long as the danger lasts.
  const isInDanger = !!attack || nukes.doomed.length + breaches.length > 0;
  const standing = new Set(contents.structures.filter(isBarrier).map(tileOf));
  const kept = (isInDanger ? (record.covers ?? []) : []).filter((tile) => standing.has(tile));
  const covers = new Set([...kept, ...[...(attack?.covers ?? []), ...nukes.gap].map(tileOf)]);
  if (covers.size > 0) record.covers = Array.from(covers);
  else delete record.covers;

  const behindGap =
    nukes.doomed.length > 0
      ? [...kept.map((tile) => positionAt(tile, ROOM_SIDE)), ...nukes.gap]
      : [];
  const nukeRamparts = [
    ...nukes.ramparts,
    ...behindGap.map((at) => ({ ...at, hits: nukes.gapHits })),
  ];
  const ramparts = (tiles: readonly Position[], rank: Rank): Cover[] =>
    tiles.map(({ x, y }) => ({ structureType: "rampart", x, y, rank }));
  const wanted = [
    ...breaches.map(({ structureType, x, y }) => ({ structureType, x, y, rank: BREACH })),
    ...ramparts(attack?.covers ?? [], COVER),
    ...ramparts(nukeRamparts, NUKE_COVER),
  ];
  return {
    wanted: wanted.filter(
      (one, index) => wanted.findIndex((other) => keyOf(other) === keyOf(one)) === index,
    ),
    attack,
    nukeRamparts,
    nukedBarriers: nukes.doomed,
  };
}
