// From the player's files to rooms and their plans.

import { describe } from "../../errors";
import {
  type FileContent,
  type FilePlan,
  type FileRoom,
  findPlan,
  MOST_FILE_BYTES,
  scanRooms,
} from "../../formats";
import type { Entry } from "./library";

export interface Opened {
  /** At least one. */
  entries: Entry[];
  warning?: string;
}

export async function readFiles(files: readonly File[]): Promise<FileContent[]> {
  if (files.some(({ size }) => size > MOST_FILE_BYTES)) throw new Error("a file is past 512 MB");
  return Promise.all(files.map((file) => file.arrayBuffer()));
}

function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Puts a plan that came without a room into the known room of its name, or else the first. */
function houseLoosePlan(
  contents: FileContent[],
  plan: FilePlan,
  known: readonly FileRoom[],
): Opened | undefined {
  const room = known.find(({ name }) => name === plan.name && name !== undefined) ?? known[0];
  const { terrain, controller, sources } = room;
  // Files that have a terrain or objects of their own do not join with this room.
  const joined = scanRooms(...contents, JSON.stringify({ terrain, controller, sources }));
  if (joined.problems.length > 0) return undefined;
  const isElsewhere = plan.name !== undefined && plan.name !== room.name;
  const warning = `The plan is for ${describe(plan.name)}, but is shown in the current room. Open it together with its own.`;
  return { entries: [{ room, plan }], warning: isElsewhere ? warning : undefined };
}

/** `known` are the rooms at hand, with the current one first. */
function readEntries(contents: FileContent[], known: readonly FileRoom[]): Opened {
  const { rooms, problems } = scanRooms(...contents);
  // A file with many plans gives none here: each is among the structures of its room.
  const plans = contents.flatMap((content) => orNothing(() => findPlan(content)) ?? []);
  if (rooms.length === 0) {
    const housed = plans.length === 1 && houseLoosePlan(contents, plans[0], known);
    if (housed) return housed;
    throw new Error(problems[0]?.message ?? "no room in it has a controller");
  }
  const entries = rooms.map((room, index): Entry => {
    const plan = plans.find(({ name }) => (name === undefined ? index === 0 : name === room.name));
    // A few walls that stand in an unclaimed room are not a plan.
    const base = room.structures?.spawn.length ? { buildings: room.structures } : undefined;
    return { room, plan: plan ?? base };
  });
  if (problems.length === 0) return { entries };
  const count = `${problems.length} of ${problems.length + rooms.length} rooms`;
  return { entries, warning: `Left out ${count}. The first is ${problems[0].message}` };
}

/** Remembers the last contents that made no room, since a room's parts are pasted one by one. */
export class Opener {
  private leftover: FileContent[] = [];

  /** Throws the reason why `contents` make no room. */
  open(contents: FileContent[], known: readonly FileRoom[]): Opened {
    const earlier = this.leftover;
    this.leftover = [];
    try {
      return readEntries(contents, known);
    } catch (error) {
      const joined =
        earlier.length > 0 && orNothing(() => readEntries([...earlier, ...contents], known));
      if (joined) return joined;
      this.leftover = contents;
      throw error;
    }
  }
}
