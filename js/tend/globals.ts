// What `tendRooms` and `getBase` keep until the next global reset. It only saves work: see store.ts.

import type { Job } from "../construction/job";
import type { NukeRampart } from "../model/runbook";
import type { BaseCache } from "./base/base-cache";
import type { TickBase } from "./base/live-base";
import type { Mines } from "./remotes/mines";
import type { RemoteMining } from "./remotes/remote-mining";
import type { RoomTender } from "./room-tender";
import type { Siege } from "./siege";

export const globals = {
  tenders: new Map<string, RoomTender>(),
  mining: undefined as RemoteMining | undefined,
  /** The rooms that `getBase` was asked for, each with the packed plan for which its cache holds. */
  bases: new Map<string, { packed: string; cache: BaseCache; base?: TickBase }>(),
};

/** A home's jobs in order, each with all the energy that it takes. */
export const jobsOf = (home: string): Job[] => [
  ...(globals.tenders.get(home)?.examined?.jobs() ?? []),
  ...(globals.mining?.jobsOf(home) ?? []),
];

export const minesOf = (home: string): Mines | undefined => globals.mining?.minesOf(home);

export const nukeRampartsOf = (home: string): NukeRampart[] =>
  globals.tenders.get(home)?.examined?.covers.nukeRamparts ?? [];

export const siegeOf = (home: string): Siege | undefined => globals.tenders.get(home)?.siege;
