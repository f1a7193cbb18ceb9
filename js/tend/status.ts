import type { Blocker } from "../construction/job";
import { type Position, showPosition } from "../model/geometry";
import type { NukeRampart } from "../model/runbook";
import { digestOf } from "../stored/envelope";
import { log } from "../game/host";
import type { Report } from "./report";
import type { RoomRecord } from "./store";

export type RemoteBlocker = Blocker & { room: string };

export interface RemoteStatus {
  /** `"failed"` has an `error`, and is tried again when the world or the plan changes. */
  state: "planning" | "planned" | "failed";
  /** The number of the planned mines, and their energy a tick by the ledger. */
  sources: number;
  plannedNet: number;
  /** The same for those that the player's creeps harvest. */
  working: number;
  net: number;
  /** The number of the open mines' roads, containers and links that did not stand when last seen. */
  missing: number;
  /** What holds the mines up: a reservation, a build of the home, or a site that the game refuses. */
  blockers: RemoteBlocker[];
  error?: string;
}

export interface RoomStatus {
  state: "planning" | "building" | "blocked" | "done" | "noFit";
  /** The share, from 0 to 1, of the search that is done, and then of this level's energy that is paid. */
  progress: number;
  /** The energy that this level still takes. 0 while the room has no plan. */
  energyLeft: number;
  /** What holds up a part of this level, also while the rest is being built. */
  blockers: Blocker[];
  /** While nukes are on their way: the ramparts against them, with the hits to repair each to. */
  nukeRamparts?: NukeRampart[];
  /** The plan's ramparts and walls that those nukes will destroy. */
  nukedBarriers?: Position[];
  /** The state of the room's mines, with the setting `remotes` and once the room has a plan. */
  remotes?: RemoteStatus;
  /** In the state `"noFit"`: why the room has no plan to build. */
  error?: string;
}

const BLOCKERS_LOGGED = 3;

export const statusOf = (state: RoomStatus["state"], progress: number): RoomStatus => ({
  state,
  progress,
  energyLeft: 0,
  blockers: [],
});

export const troubled = (error: string): RoomStatus => ({ ...statusOf("noFit", 0), error });

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function describe({ status: { error }, stalledBy: blockers }: Report): string {
  if (error !== undefined) return `has no plan: ${error}`;
  const lines = blockers
    .slice(0, BLOCKERS_LOGGED)
    .map(
      (blocker) => `\n  ${blocker.structureType} at ${showPosition(blocker)}: ${blocker.reason}`,
    );
  const rest = blockers.length - lines.length;
  return `is blocked by${lines.join("")}${rest > 0 ? `\n  and ${rest} more: see its status` : ""}`;
}

/**
 * Logs that a room has stalled or has no plan. One that comes back to that for the same reasons and
 * in the same `circumstance` is not logged again, unless it was done in between.
 */
export function logChange(
  name: string,
  report: Report,
  record: RoomRecord,
  circumstance: number,
): void {
  const { state, error } = report.status;
  if (state === "done" && record.logged !== undefined) delete record.logged;
  const stuck = error ?? (report.stalledBy.length > 0 ? "blocked" : undefined);
  if (record.stuck === stuck) return;
  if (stuck === undefined) return void delete record.stuck;
  record.stuck = stuck;
  const reasons = Array.from(new Set(report.stalledBy.map(({ reason }) => reason))).sort();
  const digest = digestOf([circumstance, error, ...reasons].join());
  if (record.logged !== digest) log(`${name} ${describe(report)}`);
  record.logged = digest;
}
