// The search for one room's plan. It works from what stood when it began, so that it ends however
// the room changes meanwhile.

import { readOptions } from "../../input/values";
import { PLAN_OPTIONS, type PlanOptions } from "../../plan/options";
import type { Planner } from "../../plan/planner";
import { fingerprintOf } from "../../plan/problem";
import { isSavedState } from "../../plan/saved-state";
import { digestOf } from "../../stored/envelope";
import { packPlan } from "../../stored/packed-plan";
import { resumePlanner } from "../calls/planning";
import { defaultClock } from "../clock";
import type { Ground } from "../old-base";
import { readProblem } from "../problems";
import { type Holdings, holdingsOf } from "./holdings";
import type { OwnRoom } from "./host";
import { messageOf } from "./status";
import type { RoomRecord, SearchRecord, Store } from "./store";

/** How often a search starts again for a new spawn, storage or terminal. */
const MOST_RESTARTS = 3;
/** The part of a turn that is left for saving the search, or for finishing its plan. */
const SAVING_MS = 0.5;

/** A room and its data in this tick. */
export interface Visit {
  room: OwnRoom;
  store: Store;
  record: RoomRecord;
}

function optionsOf(given: unknown, holdings: Holdings): PlanOptions {
  const options = readOptions(given, PLAN_OPTIONS) as PlanOptions;
  return {
    ...options,
    keep: options.keep ?? holdings.keep,
    standing: options.standing ?? holdings.standing,
  };
}

/** The same for as long as another search would fail the same way. What merely stands is no cause. */
export function causeOf(room: OwnRoom, ground: Ground, given: unknown): number {
  try {
    const options = optionsOf(given, holdingsOf(room, ground));
    return fingerprintOf(readProblem(room, { ...options, standing: {} }));
  } catch (error) {
    return digestOf(messageOf(error));
  }
}

const barriersOf = ({ standing }: Holdings) => [...standing.constructedWall, ...standing.rampart];

function begin(holdings: Holdings, restarts: number): SearchRecord {
  return {
    keep: packPlan({ buildings: holdings.keep }),
    standing: packPlan({ buildings: holdings.standing }),
    hits: barriersOf(holdings).map(({ hits = 0 }) => hits),
    saved: "",
    progress: 0,
    restarts,
  };
}

/** What the recorded search began with. A damaged one is discarded. */
function holdingsIn({ room, store }: Visit, search: SearchRecord): Holdings | undefined {
  const keep = store.unpack(room.name, "search", search.keep)?.buildings;
  const standing = keep && store.unpack(room.name, "search", search.standing)?.buildings;
  if (!keep || !standing) return undefined;
  const holdings: Holdings = { keep, standing };
  const { hits, saved } = search;
  const isSound = hits.every((each) => Number.isInteger(each) && each >= 0) && isSavedState(saved);
  if (!isSound) return void store.discard(room.name, "search");
  barriersOf(holdings).forEach((barrier, index) => (barrier.hits = hits[index]));
  return holdings;
}

export class Planning {
  private planner: Planner | undefined;
  /** What `planner` last saved. If Memory has something else, Memory counts. */
  private saved: string | undefined;

  /** Searches for about `cpuMs`, and records how far it got: a `search`, a `plan` or a `noFit`. */
  takeTurn(visit: Visit, ground: Ground, options: unknown, cpuMs: number): void {
    const { room, record } = visit;
    const deadline = defaultClock() + cpuMs - SAVING_MS;
    const [planner, search] = this.open(visit, holdingsOf(room, ground), options);
    planner.step(Math.max(deadline - defaultClock(), 0));
    this.planner = planner.done ? undefined : planner;
    if (!planner.done) {
      this.saved = planner.save();
      record.search = { ...search, saved: this.saved, progress: planner.progress };
      return;
    }
    delete record.search;
    if (planner.best) record.plan = packPlan(planner.best);
    else
      record.noFit = { error: messageOf(planner.error), problem: causeOf(room, ground, options) };
  }

  private open(visit: Visit, now: Holdings, options: unknown): [Planner, SearchRecord] {
    const {
      room,
      record: { search },
    } = visit;
    const isCurrent =
      search &&
      (search.restarts >= MOST_RESTARTS || search.keep === packPlan({ buildings: now.keep }));
    if (isCurrent && this.planner && this.saved === search.saved) return [this.planner, search];
    const then = search && holdingsIn(visit, search);
    if (isCurrent && then)
      return [resumePlanner(room, search.saved, optionsOf(options, then)), search];
    const restarts = search ? search.restarts + 1 : 0;
    return [resumePlanner(room, undefined, optionsOf(options, now)), begin(now, restarts)];
  }
}
