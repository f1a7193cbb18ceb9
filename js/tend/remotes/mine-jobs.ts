// What there is to build for a home's open mines, and what of that must wait.

import { costOn } from "../../construction/game-rules";
import { type Build, type Job, MINE_RANKS } from "../../construction/job";
import { inOrder, type Prioritize } from "../../construction/queue";
import { SERVER_RULES } from "../../game/game-rules";
import type { OwnRoom } from "../../game/host";
import { structuresIn } from "../../game/live-room";
import { terrainOf } from "../../game/world";
import { WALL_BIT } from "../../model/facts";
import { rangeBetween, tileOf } from "../../model/geometry";
import { nounOf } from "../../model/structures";
import { ATTACKED } from "../examination";
import { HELD_BACK } from "../priority";
import type { RoomBuilder } from "../room-builder";
import type { RemoteBlocker } from "../status";
import { remoteKeyOf, type Mine, type Mines, type RemoteSite } from "./mines";

/** The level from which a room can spawn a reserver. */
const FIRST_LEVEL = 3;

const TOO_EARLY = `Mines are built from level ${FIRST_LEVEL} on.`;
const NO_STORAGE = "A mine's roads pay once the home has its storage.";

export interface MineJob extends Job {
  /** The first open mine that needs it. */
  mine: Mine;
}

/** A job as the player gets it. */
export function plainJobOf({
  action,
  structureType,
  room,
  x,
  y,
  purpose,
  energy,
  priority,
}: Job): Job {
  return { action, structureType, room, x, y, purpose, energy, priority };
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

/** What the open mines lack, each piece once. Tunnels, and the tiles of the base's jobs, are left to the base. */
function missingFrom(mines: Mines, base: RoomBuilder): MineJob[] {
  const jobs = new Map<string, MineJob>();
  const ofBase = new Set(base.jobs().map(tileOf));
  for (const mine of mines.all.filter(({ isOpen }) => isOpen)) {
    const links: RemoteSite[] =
      mine.link && isLinkDue(mine, mines, base)
        ? [{ room: mines.home, x: mine.link.x, y: mine.link.y, structureType: "link" }]
        : [];
    for (const site of [mine.container, ...links, ...mine.roads]) {
      const key = remoteKeyOf(site);
      if (
        mines.stands(site) ||
        jobs.has(key) ||
        (site.room === mines.home && ofBase.has(tileOf(site)))
      )
        continue;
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
  const reasonAgainst = (job: MineJob) => {
    if (home.controller.level < FIRST_LEVEL) return TOO_EARLY;
    if (job.structureType !== "container" && !isPavingDue) return NO_STORAGE;
    return job.room === home.name && base.covers.attack?.outside.has(tileOf(job))
      ? ATTACKED
      : undefined;
  };
  for (const job of missing) {
    const priority =
      reasonAgainst(job) ?? prioritizeIn?.(job.room)?.(plainJobOf(job)) ?? job.priority;
    if (typeof priority === "string") {
      block(job, priority);
    } else if (pressingNeed && pressingNeed.priority >= priority) {
      block(job, waitsFor(pressingNeed));
      found.waiting.push({ ...job, priority });
    } else {
      found.due.push({ ...job, priority });
    }
  }
  return { ...found, due: inOrder(found.due), waiting: inOrder(found.waiting) };
}
