// The search for one room's plan. The first is free to move all but the spawns and the stores. If its
// plan needs a demolition that the settings forbid, a second search plans around all that must stay.
// Each works from what stood when it began, so that it ends however the room changes meanwhile.

import { Blueprint } from "../construction/blueprint";
import { fitsAround } from "../construction/fit";
import {
  containersNeeded,
  type Constraints,
  constraintsOf,
  withoutUnused,
} from "../construction/constraints";
import type { Demolish } from "../construction/ownership";
import { isIdleSite, keyOf, type RoomContents } from "../construction/piece";
import { defaultClock } from "../game/clock";
import { SERVER_RULES } from "../game/game-rules";
import { log } from "../game/host";
import { demolish as remove } from "../game/orders";
import { readProblem, readSearchProblem } from "../game/problems";
import { readPartialPlan } from "../input/plan";
import { readOptions } from "../input/values";
import type { Plan } from "../model/plan";
import { PLAN_OPTIONS, type PlanOptions } from "../plan/options";
import { openPlanner, type Planner } from "../plan/planner";
import { fingerprintOf } from "../plan/problem";
import { digestOf } from "../stored/envelope";
import { packPlan, unpackPlan } from "../stored/packed-plan";
import { gainsOf } from "./better-base";
import { digestsOf } from "./changed-options";
import { beginSearch, demandsOf, constraintsIn, isSearchFor } from "./search-record";
import { messageOf } from "./status";
import type { SearchRecord } from "./store";
import { contentsOf, type TendedRoom } from "./tended-room";

/** How often a search starts again because what it must keep has changed. */
const MOST_RESTARTS = 3;
/** The part of a turn that is left for saving the search, or for finishing its plan. */
const SAVING_MS = 0.5;

/** The first search also ignores a former owner's stores, since it is the one that must not fail. */
const fewestConstraints = (tended: TendedRoom, contents: RoomContents): Constraints => ({
  ...constraintsOf(contents, tended.ground(), "all"),
  avoid: [],
});

function optionsOf(given: PlanOptions, { keep, standing }: Constraints): PlanOptions {
  return { ...given, keep: given.keep ?? keep, standing: given.standing ?? standing };
}

/** A digest that stays equal for as long as another search would fail the same way. What merely stands is no cause. */
export function causeOf(tended: TendedRoom, given: unknown): number {
  try {
    const options = optionsOf(
      readOptions(given, PLAN_OPTIONS),
      fewestConstraints(tended, contentsOf(tended)),
    );
    return fingerprintOf(readProblem(tended.room, { ...options, standing: {} }));
  } catch (error) {
    return digestOf(messageOf(error));
  }
}

function plannerFor(
  tended: TendedRoom,
  given: PlanOptions,
  constraints: Constraints,
  saved?: string,
): Planner {
  const problem = readSearchProblem(tended.room, optionsOf(given, constraints));
  const { options } = problem;
  if (given.keep === undefined && constraints.keep.container.length > 0) {
    const needed = containersNeeded(constraints, tended.ground());
    options.limits.container = options.limits.container.map((count) => Math.max(count, needed));
  }
  options.keptWallsGiveWay =
    given.keep === undefined && constraints.keep.constructedWall.length > 0;
  options.avoid.push(...constraints.avoid);
  return openPlanner(problem, saved);
}

export class Planning {
  private planner: Planner | undefined;
  /** What `planner` last saved. If Memory has something else, Memory counts. */
  private saved: string | undefined;

  /** Searches for about `cpuMs`, and records how far it got: a `search`, a `plan` or a `noFit`. */
  takeTurn(tended: TendedRoom, options: unknown, demolish: Demolish, cpuMs: number): void {
    const { room, record } = tended;
    const deadline = defaultClock() + cpuMs - SAVING_MS;
    const given = readOptions(options, PLAN_OPTIONS) as PlanOptions;
    const contents = contentsOf(tended);
    // The sites of a plan that has gone would hold the new one to their tiles once they are begun.
    for (const site of contents.sites.filter(isIdleSite)) remove(room, site);
    record.sites = contents.sites
      .filter((each) => each.site?.isOurs && !isIdleSite(each))
      .map(keyOf);

    const free = fewestConstraints(tended, contents);
    const around = constraintsOf(contents, tended.ground(), demolish);
    if (record.search?.first) tended.store.unpack(room.name, "search", record.search.first.plan);
    const first = record.search?.first;
    const mayRepeat = given.keep === undefined && !isSearchFor(demandsOf(free), around);
    let planner: Planner;
    let search: SearchRecord;
    try {
      [planner, search] = this.open(tended, given, first ? around : free, { first, mayRepeat });
    } catch (error) {
      // What stands may contradict the options, such as `limits` or `anchor`.
      if (!first) throw error;
      return this.fallBack(tended, given, first.plan, error);
    }
    planner.step(Math.max(deadline - defaultClock(), 0));
    this.planner = planner.done ? undefined : planner;
    if (!planner.done) {
      const progress = first
        ? (1 + planner.progress) / 2
        : planner.progress / (search.mayRepeat ? 2 : 1);
      record.search = { ...search, saved: (this.saved = planner.save()), progress };
      return;
    }

    delete record.search;
    const { best, error, rating } = planner;
    if (first) {
      if (!best) return this.fallBack(tended, given, first.plan, error);
      this.adopt(tended, given, packPlan(withoutUnused(best, around, tended.ground())));
      return this.tellOfBetterBase(tended, first, best, rating);
    }
    if (!best)
      return void (record.noFit = { error: messageOf(error), problem: causeOf(tended, given) });
    const blueprint = new Blueprint(tended.ground(), readPartialPlan(best));
    if (!mayRepeat || fitsAround(contents, blueprint, SERVER_RULES, demolish))
      this.adopt(tended, given, packPlan(best));
    else
      record.search = {
        ...beginSearch(around),
        progress: 0.5,
        first: { plan: packPlan(best), rating },
      };
  }

  private open(
    tended: TendedRoom,
    given: PlanOptions,
    now: Constraints,
    stage: Pick<SearchRecord, "first" | "mayRepeat">,
  ): [Planner, SearchRecord] {
    const { search } = tended.record;
    const isCurrent = search && (search.restarts >= MOST_RESTARTS || isSearchFor(search, now));
    if (isCurrent && this.planner && this.saved === search.saved) return [this.planner, search];
    const then = search && constraintsIn(tended, search);
    if (isCurrent && then) return [plannerFor(tended, given, then, search.saved), search];
    const restarts = search ? search.restarts + 1 : 0;
    return [plannerFor(tended, given, now), { ...beginSearch(now), ...stage, restarts }];
  }

  private adopt({ record }: TendedRoom, given: PlanOptions, packed: string): void {
    delete record.search;
    record.plan = packed;
    record.options = { digests: digestsOf(given) };
  }

  private fallBack(tended: TendedRoom, given: PlanOptions, packed: string, cause: unknown): void {
    this.adopt(tended, given, packed);
    log(
      `${tended.room.name} has no place for a base around all that stands (${messageOf(cause)}). ` +
        "Its plan needs some of that to go, which its blockers will name",
    );
  }

  private tellOfBetterBase(
    { room }: TendedRoom,
    first: NonNullable<SearchRecord["first"]>,
    plan: Plan,
    rating: number,
  ): void {
    const gains =
      first.rating > rating ? gainsOf(unpackPlan(first.plan).figures, plan.figures) : [];
    if (gains.length === 0) return;
    log(
      `${room.name} is planned around what stands. With demolish set to "all", ` +
        `setPlan("${room.name}", null) would give a better base: ${gains.join(", ")}`,
    );
  }
}
