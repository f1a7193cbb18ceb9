// One close look at a room: its jobs, their order, and when to look again.

import type { Blueprint } from "../construction/blueprint";
import { Comparison } from "../construction/comparison";
import { findJobs, type Jobs } from "../construction/find-jobs";
import { stopsAttackers } from "../construction/job";
import { keyOf } from "../construction/piece";
import { type Prioritize, type Queue, queueOf } from "../construction/queue";
import { SERVER_RULES } from "../game/game-rules";
import { tickNow } from "../game/host";
import { tileOf } from "../model/geometry";
import type { AttackAnswer } from "../running/attack";
import { RECHECK_TICKS } from "./changes";
import { type Covers, coversIn } from "./covers";
import { prioritizeFor, PRIORITY_TICKS } from "./priority";
import { paceRamparts } from "./ramparts";
import { recallIn } from "./searches";
import type { Settings } from "./settings";
import { contentsOf, type TendedRoom } from "./tended-room";

export interface Examination {
  room: Comparison;
  jobs: Jobs;
  queue: Queue;
  covers: Covers;
  unrepairedRamparts: number;
  areRampartsNeglected: boolean;
  /** The types whose hits, stock or spawning decide what comes next. */
  watched: string[];
  recheckAt: number;
}

/** The sites of a plan that came without a list of ours, from `setPlan` or an earlier release, count as ours. */
function adoptSites(tended: TendedRoom, blueprint: Blueprint): void {
  const contents = contentsOf(tended);
  const room = new Comparison(contents, blueprint, { rules: SERVER_RULES });
  tended.record.sites = contents.sites.filter((site) => room.isWanted(site)).map(keyOf);
}

export const ATTACKED =
  "Attackers can walk to it, and would destroy its site. It is built once they have gone.";

/** Holds back each build that attackers can walk to, unless it stops them. */
function awayFrom({ outside }: AttackAnswer, prioritize: Prioritize | undefined): Prioritize {
  return (job) =>
    job.action === "build" && !stopsAttackers(job) && outside.has(tileOf(job))
      ? ATTACKED
      : (prioritize?.(job) ?? job.priority);
}

export function examine(tended: TendedRoom, blueprint: Blueprint, settings: Settings): Examination {
  const { record } = tended;
  const time = tickNow();
  if (!record.sites) adoptSites(tended, blueprint);
  const contents = contentsOf(tended);
  record.sites = contents.sites.filter(({ site }) => site?.isOurs).map(keyOf);

  const recall = recallIn(record, contents, blueprint, settings.demolish);
  const covers = coversIn(tended, contents, blueprint, recall);
  const room = new Comparison(contents, blueprint, {
    rules: SERVER_RULES,
    covers: covers.wanted,
    recall,
  });
  const jobs = findJobs(room, settings.demolish);
  const pace = paceRamparts(record, room, time);
  const prioritize = prioritizeFor(settings, tended.room, tended.room.name);
  const queue = queueOf(room, jobs, {
    prioritize: covers.attack ? awayFrom(covers.attack, prioritize) : prioritize,
    mostNewRamparts: pace.mostNew,
  });

  const hasJobs = jobs.builds.length + jobs.demolitions.length > 0;
  const ticks = (prioritize && hasJobs) || covers.attack ? PRIORITY_TICKS : RECHECK_TICKS;
  return {
    room,
    jobs,
    queue,
    covers,
    unrepairedRamparts: pace.unrepaired,
    areRampartsNeglected: pace.isNeglected,
    watched: [...Array.from(jobs.inUse), ...(pace.unrepaired > 0 ? ["rampart"] : [])],
    recheckAt: Math.min(time + ticks, pace.resumesAt),
  };
}
