// The status of a room that has a plan.

import { type Blocker, blockerAt, type Build, type Demolition } from "../construction/job";
import { type LiveRoom, sitesIn } from "../game/live-room";
import { tileOf } from "../model/geometry";
import type { Examination } from "./examination";
import { HELD_BACK } from "./priority";
import type { RoomStatus } from "./status";

/** What became of a tick's orders. */
export interface Outcome {
  refusedSites: ReadonlyMap<Build, Blocker>;
  refusedDemolitions: ReadonlyMap<Demolition, Blocker>;
  lacksPlace: boolean;
}

export interface Report {
  status: RoomStatus;
  /** The blockers to tell of in the console, while the room gets no further. */
  stalledBy: Blocker[];
}

const NEGLECT =
  "The last new rampart decayed. Have a tower or a creep repair them; until then one is placed at a time.";
const NO_PLACE =
  "It waits for a place among your construction sites, of which the game allows 100. Finish or remove some.";

function energyOf(room: LiveRoom, { builds, energyBuilt }: Examination["jobs"]) {
  let left = 0;
  for (const { cost } of builds) left += cost;
  const total = energyBuilt + left;
  for (const { pos, progress, my } of left > 0 ? sitesIn(room) : []) {
    const isPaidInto = (build: Build) => build.state === "open" && tileOf(build) === tileOf(pos);
    if (progress && my !== false && builds.some(isPaidInto)) left -= progress;
  }
  return { progress: total > 0 ? 1 - left / total : 1, energyLeft: left };
}

export function reportOf(room: LiveRoom, found: Examination, outcome: Outcome): Report {
  const { jobs, queue, areRampartsNeglected } = found;
  const { nukeRamparts, nukedBarriers } = found.covers;
  const { refusedSites, refusedDemolitions } = outcome;
  const isAccepted = (demolition: Demolition) => !refusedDemolitions.has(demolition);
  const wanted = queue.wanted.filter(
    (build) => !refusedSites.has(build) && build.replaces.every(isAccepted),
  );
  const { waitingRampart } = queue;
  const isUnderWay =
    queue.withdrawals.length > 0 ||
    queue.demolitions.some(isAccepted) ||
    jobs.builds.some(({ state }) => state === "open") ||
    (!!waitingRampart && !areRampartsNeglected);
  const lacksPlace = outcome.lacksPlace && !isUnderWay && wanted.length > 0;

  const blockers = [
    ...jobs.blockers,
    ...Array.from(refusedDemolitions.values()),
    ...Array.from(refusedSites.values()),
    ...(waitingRampart && areRampartsNeglected ? [blockerAt(waitingRampart, NEGLECT)] : []),
    ...queue.sitesInTheWay,
    ...(lacksPlace ? [blockerAt(wanted[0], NO_PLACE)] : []),
    ...queue.held,
  ];
  const isBuilding = isUnderWay || wanted.length > 0 || queue.sitesInTheWay.length > 0;
  const isStalled = !isUnderWay && (wanted.length === 0 || lacksPlace);
  return {
    status: {
      state: isBuilding ? "building" : blockers.length > 0 ? "blocked" : "done",
      ...energyOf(room, jobs),
      blockers,
      ...(nukeRamparts.length > 0 && { nukeRamparts }),
      ...(nukedBarriers.length > 0 && { nukedBarriers }),
    },
    stalledBy: isStalled ? blockers.filter(({ reason }) => reason !== HELD_BACK) : [],
  };
}
