import { showPosition } from "../../model/geometry";
import type { Site } from "../../model/rules";
import type { NukeRampart } from "../../model/runbook";
import { digestOf } from "../../stored/envelope";
import { log } from "./host";
import type { RoomRecord } from "./store";

export interface Blocker extends Site {
  /** Why the room waits for it, and what the player can do. */
  reason: string;
}

export interface RemoteStatus {
  /** `"failed"` has an `error`, and is tried again when the world or the plan changes. */
  state: "planning" | "planned" | "failed";
  /** Of the mines that are being built: their number, and their energy a tick. */
  sources: number;
  net: number;
  /** Their roads and containers that do not stand, in the rooms in sight. */
  missing: number;
  /** The sites that the game refuses. */
  blockers: (Blocker & { room: string })[];
  error?: string;
}

export interface RoomStatus {
  state: "planning" | "building" | "blocked" | "done" | "noFit";
  /** From 0 to 1: of the search while planning, and then the share of this level that stands. */
  progress: number;
  /** What holds up a part of this level, also while the rest is being built. */
  blockers: Blocker[];
  /** While nukes are on their way: the ramparts against them, with the hits to repair each to. */
  nukeRamparts?: NukeRampart[];
  /** With the setting `remotes`, once the room has a plan. */
  remotes?: RemoteStatus;
  /** In the state `"noFit"`: why the room has no plan to build. */
  error?: string;
}

const BLOCKERS_LOGGED = 3;

export const troubled = (error: string): RoomStatus => ({
  state: "noFit",
  progress: 0,
  blockers: [],
  error,
});

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function describe({ blockers, error }: RoomStatus): string {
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
 * Logs a change to `"blocked"` or `"noFit"`. A room that comes back to it for the same reasons and
 * in the same `circumstance` is not logged again, unless it was done in between.
 */
export function logChange(
  name: string,
  status: RoomStatus,
  record: RoomRecord,
  circumstance: number,
): void {
  const { state, blockers, error } = status;
  if (state === "done" && record.logged !== undefined) delete record.logged;
  if (state !== "blocked" && state !== "noFit") {
    if (record.stuck !== undefined) delete record.stuck;
    return;
  }
  if (record.stuck === (error ?? state)) return;
  record.stuck = error ?? state;
  const reasons = Array.from(new Set(blockers.map(({ reason }) => reason))).sort();
  const digest = digestOf([circumstance, error, ...reasons].join());
  if (record.logged !== digest) log(`${name} ${describe(status)}`);
  record.logged = digest;
}
