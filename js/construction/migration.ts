// The whole way from what stands to a plan: the jobs of every level, and then what was never in the way.

import { BastionError } from "../errors";
import { STRUCTURE_TYPES, TOP_LEVEL } from "../model/facts";
import { showPosition } from "../model/geometry";
import type { Blueprint } from "./blueprint";
import type { GameRules } from "./game-rules";
import { mayOpenOldPerimeter, opensOldPerimeter } from "./perimeter";
import { isBarrier, type Piece, type RoomContents } from "./piece";
import { Playthrough, type Step } from "./playthrough";

function checkFit(blueprint: Blueprint): void {
  const misfits = blueprint.misfits();
  if (misfits.length === 0) return;
  const [first] = misfits;
  throw new BastionError(
    "INVALID_INPUT",
    `the plan does not fit this room: no ${first.structureType} can stand at ${showPosition(first)}`,
    misfits.map(({ x, y }) => ({ x, y })),
  );
}

/** The old perimeter goes last, and stays if no new one is closed. */
function clearRest(play: Playthrough): void {
  const room = play.compare();
  const byType = ([] as Piece[]).concat(...STRUCTURE_TYPES.map((type) => room.now.all(type)));
  const rest = byType.filter((old) => room.isOffPlan(old));
  const lastSpawn = room.takesLastSpawn(rest) ? room.now.own("spawn").pop() : undefined;
  for (const old of rest) {
    if (!isBarrier(old) && old !== lastSpawn) play.take("demolish", old, "the plan lacks it");
  }
  const barriers = rest.filter(isBarrier);
  if (barriers.length === 0 || !mayOpenOldPerimeter(play.compare())) return;
  for (const old of barriers) play.take("demolish", old, "the new perimeter is closed");
}

/** Steps to be done one at a time. The player empties what holds stock, and waits for a spawn to be idle. */
export function migrate(contents: RoomContents, blueprint: Blueprint, rules: GameRules): Step[] {
  checkFit(blueprint);
  const structures = contents.structures.map((piece) => ({
    ...piece,
    holdsStock: false,
    isSpawning: false,
  }));
  const play = new Playthrough(structures, Math.max(contents.level, 1), blueprint, rules);
  // A site holds a tile and counts towards a limit, so each is finished or removed first.
  const start = play.compare();
  for (const site of contents.sites) {
    const isWanted = start.plan.has(site) && !opensOldPerimeter(start, [], site);
    if (isWanted) play.take("build", site, "its site is placed");
    else play.take("demolish", site, "its site is not wanted now");
  }
  for (;;) {
    play.finishLevel("all");
    const { plan, now } = play.compare();
    const isLeft = plan.pieces.some((piece) => !now.has(piece) && !blueprint.isStandIn(piece));
    if (play.level >= TOP_LEVEL || !isLeft) break;
    play.level++;
  }
  clearRest(play);
  return play.steps;
}
