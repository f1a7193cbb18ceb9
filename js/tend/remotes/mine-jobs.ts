// What there is to build for a home's open mines, and what of that must wait.

import { costOn } from "../../construction/game-rules";
import { type Build, type Job, MINE_RANKS } from "../../construction/job";
import { inOrder, type Prioritize } from "../../construction/queue";
import { SERVER_RULES } from "../../game/game-rules";
import type { OwnRoom } from "../../game/host";
import { structuresIn } from "../../game/live-room";
import { terrainOf } from "../../game/world";
import { WALL_BIT } from "../../model/facts";
import { rangeBetween } from "../../model/geometry";
import { nounOf } from "../../model/structures";
import { HELD_BACK } from "../priority";
import type { RoomBuilder } from "../room-builder";
import type { RemoteBlocker } from "../status";
import { keyOf, type Mine, type Mines, type RemoteSite } from "./mines";

/** The level from which a room can spawn a reserver. */
const FIRST_LEVEL = 3;

const TOO_EARLY = `Mines are built from level ${FIRST_LEVEL} on.`;
const NO_STORAGE = "A mine's roads pay once the home has its storage.";

export interface MineJob extends Job {
  /** The first open mine that needs it. */
  mine: Mine;
}

export interface MineJobs {
  /** The jobs that may have a site now, the most urgent first. */
  due: MineJob[];
  /** The jobs that wait for a build of the home. */
  waiting: MineJob[];
  /** How many roads, containers and links of the open mines do not stand. */
  missing: number;
  /** One for each reason for which jobs wait or are held back. */
  blockers: RemoteBlocker[];
}

/** The setting `priority`, for the jobs in the room of this name. */
export type PrioritizeIn = (room: string) => Prioritize | undefined;

/** Whether enough open mines pass a mine's link, and the level allows it beside the plan's own. */
function isLinkDue({ link }: Mine, mines: Mines, base: RoomBuilder): boolean {
  const users = mines.all.filter(
    (other) => other.isOpen && link && other.link && rangeBetween(other.link, link) === 0,
  );
  const planned = base.blueprint.plan.buildings.link.length;
  const allowed = SERVER_RULES.allowedAt(base.room.controller.level, "link");
  return !!link && users.length >= link.leastMines && allowed > planned;
}

/** What the open mines lack, each piece once. What the base builds by now, and tunnels, are left to it. */
function missingFrom(mines: Mines, base: RoomBuilder): MineJob[] {
  const jobs = new Map<string, MineJob>();
  const ofBase = new Set(base.jobs().map(keyOf));
  for (const mine of mines.all.filter(({ isOpen }) => isOpen)) {
    const links: RemoteSite[] =
      mine.link && isLinkDue(mine, mines, base)
        ? [{ room: mines.home, x: mine.link.x, y: mine.link.y, structureType: "link" }]
        : [];
    for (const site of [mine.container, ...links, ...mine.roads]) {
      const key = keyOf(site);
      if (mines.stands(site) || jobs.has(key) || ofBase.has(key)) continue;
      const terrain = terrainOf(site.room).get(site.x, site.y);
      if (terrain & WALL_BIT) continue;
      const energy = costOn(terrain, site.structureType, SERVER_RULES);
      const rank = MINE_RANKS[site.structureType as keyof typeof MINE_RANKS];
      jobs.set(key, { action: "build", ...site, energy, ...rank, mine });
    }
  }
  return Array.from(jobs.values());
}

const hasStorage = (home: OwnRoom) =>
  structuresIn(home).some(({ structureType, my }) => structureType === "storage" && my !== false);

const waitsFor = ({ structureType }: Build) =>
  `It waits for the home's ${nounOf(structureType)}, which comes first.`;

export function findMineJobs(
  mines: Mines,
  base: RoomBuilder,
  prioritizeIn: PrioritizeIn | undefined,
): MineJobs {
  const missing = missingFrom(mines, base);
  const found: MineJobs = { due: [], waiting: [], missing: missing.length, blockers: [] };
  const block = ({ room, x, y, structureType }: MineJob, reason: string) => {
    if (reason !== HELD_BACK && !found.blockers.some((other) => other.reason === reason))
      found.blockers.push({ room, x, y, structureType, reason });
  };
  const { room: home, pressingNeed } = base;
  const isPavingDue = hasStorage(home);
  for (const job of missing) {
    const { mine, ...asked } = job;
    const priority =
      home.controller.level < FIRST_LEVEL
        ? TOO_EARLY
        : job.structureType !== "container" && !isPavingDue
          ? NO_STORAGE
          : (prioritizeIn?.(job.room)?.(asked) ?? job.priority);
    if (typeof priority === "string") {
      block(job, priority);
    } else if (pressingNeed && pressingNeed.priority >= priority) {
      block(job, waitsFor(pressingNeed));
      found.waiting.push({ ...asked, mine, priority });
    } else {
      found.due.push({ ...asked, mine, priority });
    }
  }
  return { ...found, due: inOrder(found.due), waiting: inOrder(found.waiting) };
}
