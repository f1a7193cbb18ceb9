// One close look at a room: its jobs, their order, and when to look again.

import type { Blueprint } from "../construction/blueprint";
import { Comparison } from "../construction/comparison";
import { findJobs, type Jobs } from "../construction/find-jobs";
import { keyOf } from "../construction/piece";
import { type Queue, queueOf } from "../construction/queue";
import { SERVER_RULES } from "../game/game-rules";
import { tickNow } from "../game/host";
import type { NukeRampart } from "../model/runbook";
import { RECHECK_TICKS } from "./changes";
import { nukeRampartsIn } from "./nukes";
import { prioritizeFor, PRIORITY_TICKS } from "./priority";
import { paceRamparts } from "./ramparts";
import { recallIn } from "./searches";
import type { Settings } from "./settings";
import { standingIn, type Visit } from "./visit";

export interface Examination {
  room: Comparison;
  jobs: Jobs;
  queue: Queue;
  nukeRamparts: NukeRampart[];
  unrepairedRamparts: number;
  areRampartsNeglected: boolean;
  /** The types whose hits, stock or spawning decide what comes next. */
  watched: string[];
  recheckAt: number;
}

/** The sites of a plan that came without a list of ours, from `setPlan` or an earlier release, count as ours. */
function adoptSites(visit: Visit, blueprint: Blueprint): void {
  const standing = standingIn(visit);
  const room = new Comparison(standing, blueprint, { rules: SERVER_RULES });
  visit.record.sites = standing.sites.filter((site) => room.isWanted(site)).map(keyOf);
}

export function examine(visit: Visit, blueprint: Blueprint, settings: Settings): Examination {
  const { record } = visit;
  const time = tickNow();
  if (!record.sites) adoptSites(visit, blueprint);
  const standing = standingIn(visit);
  record.sites = standing.sites.filter(({ site }) => site?.isOurs).map(keyOf);

  const recall = recallIn(record, standing, blueprint, settings.demolish);
  const nukeRamparts = nukeRampartsIn(visit, standing, recall);
  const room = new Comparison(standing, blueprint, {
    rules: SERVER_RULES,
    nukeCovers: nukeRamparts,
    recall,
  });
  const jobs = findJobs(room, settings.demolish);
  const pace = paceRamparts(record, room, time);
  const prioritize = prioritizeFor(settings, visit.room, visit.room.name);
  const queue = queueOf(room, jobs, { prioritize, mostNewRamparts: pace.mostNew });

  const hasJobs = jobs.builds.length + jobs.demolitions.length > 0;
  const ticks = prioritize && hasJobs ? PRIORITY_TICKS : RECHECK_TICKS;
  return {
    room,
    jobs,
    queue,
    nukeRamparts,
    unrepairedRamparts: pace.unrepaired,
    areRampartsNeglected: pace.isNeglected,
    watched: [...Array.from(jobs.inUse), ...(pace.unrepaired > 0 ? ["rampart"] : [])],
    recheckAt: Math.min(time + ticks, pace.resumesAt),
  };
}
