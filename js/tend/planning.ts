// The search for one room's plan. The first is free to move all but the spawns and the stores. If its
// plan needs a demolition that the settings forbid, a second search plans around all that must stay.
// Each works from what stood when it began, so that it ends however the room changes meanwhile.

import { Blueprint } from "../construction/blueprint";
import { fitsAround } from "../construction/fit";
import {
  containersNeeded,
  type Holdings,
  holdingsOf,
  withoutUnused,
} from "../construction/holdings";
import type { Demolish } from "../construction/ownership";
import { isIdleSite, keyOf, type Standing } from "../construction/piece";
import { defaultClock } from "../game/clock";
import { SERVER_RULES } from "../game/game-rules";
import { log } from "../game/host";
import { demolish as remove } from "../game/orders";
import { readProblem, readSearchProblem } from "../game/problems";
import { readPlanData } from "../input/plan";
import { readOptions } from "../input/values";
import type { Plan } from "../model/plan";
import { PLAN_OPTIONS, type PlanOptions } from "../plan/options";
import { openPlanner, type Planner } from "../plan/planner";
import { fingerprintOf } from "../plan/problem";
import { digestOf } from "../stored/envelope";
import { packPlan, unpackPlan } from "../stored/packed-plan";
import { gainsOf } from "./better-base";
import { digestsOf } from "./changed-options";
import { beginSearch, demandsOf, holdingsIn, isSearchFor } from "./search-record";
import { messageOf } from "./status";
import type { SearchRecord } from "./store";
import { standingIn, type Visit } from "./visit";

/** How often a search starts again because what it must keep has changed. */
const MOST_RESTARTS = 3;
/** The part of a turn that is left for saving the search, or for finishing its plan. */
const SAVING_MS = 0.5;

/** The first search also ignores a former owner's stores, since it is the one that must not fail. */
const freeHoldings = (visit: Visit, standing: Standing): Holdings => ({
  ...holdingsOf(standing, visit.ground(), "all"),
  avoid: [],
});

function optionsOf(given: PlanOptions, { keep, standing }: Holdings): PlanOptions {
  return { ...given, keep: given.keep ?? keep, standing: given.standing ?? standing };
}

/** The same for as long as another search would fail the same way. What merely stands is no cause. */
export function causeOf(visit: Visit, given: unknown): number {
  try {
    const options = optionsOf(
      readOptions(given, PLAN_OPTIONS),
      freeHoldings(visit, standingIn(visit)),
    );
    return fingerprintOf(readProblem(visit.room, { ...options, standing: {} }));
  } catch (error) {
    return digestOf(messageOf(error));
  }
}

function plannerFor(visit: Visit, given: PlanOptions, holdings: Holdings, saved?: string): Planner {
  const problem = readSearchProblem(visit.room, optionsOf(given, holdings));
  const { options } = problem;
  if (given.keep === undefined && holdings.keep.container.length > 0) {
    const needed = containersNeeded(holdings, visit.ground());
    options.limits.container = options.limits.container.map((count) => Math.max(count, needed));
  }
  options.keptWallsGiveWay = given.keep === undefined && holdings.keep.constructedWall.length > 0;
  options.avoid.push(...holdings.avoid);
  return openPlanner(problem, saved);
}

export class Planning {
  private planner: Planner | undefined;
  /** What `planner` last saved. If Memory has something else, Memory counts. */
  private saved: string | undefined;

  /** Searches for about `cpuMs`, and records how far it got: a `search`, a `plan` or a `noFit`. */
  takeTurn(visit: Visit, options: unknown, demolish: Demolish, cpuMs: number): void {
    const { room, record } = visit;
    const deadline = defaultClock() + cpuMs - SAVING_MS;
    const given = readOptions(options, PLAN_OPTIONS) as PlanOptions;
    const standing = standingIn(visit);
    // The sites of a plan that has gone would hold the new one to their tiles once they are begun.
    for (const site of standing.sites.filter(isIdleSite)) remove(room, site);
    record.sites = standing.sites
      .filter((each) => each.site?.isOurs && !isIdleSite(each))
      .map(keyOf);

    const free = freeHoldings(visit, standing);
    const around = holdingsOf(standing, visit.ground(), demolish);
    if (record.search?.first) visit.store.unpack(room.name, "search", record.search.first.plan);
    const first = record.search?.first;
    const mayRepeat = given.keep === undefined && !isSearchFor(demandsOf(free), around);
    let planner: Planner;
    let search: SearchRecord;
    try {
      [planner, search] = this.open(visit, given, first ? around : free, { first, mayRepeat });
    } catch (error) {
      // What stands may contradict the options, such as `limits` or `anchor`.
      if (!first) throw error;
      return this.fallBack(visit, given, first.plan, error);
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
      if (!best) return this.fallBack(visit, given, first.plan, error);
      this.adopt(visit, given, packPlan(withoutUnused(best, around, visit.ground())));
      return this.tellOfBetterBase(visit, first, best, rating);
    }
    if (!best)
      return void (record.noFit = { error: messageOf(error), problem: causeOf(visit, given) });
    const blueprint = new Blueprint(visit.ground(), readPlanData(best));
    if (!mayRepeat || fitsAround(standing, blueprint, SERVER_RULES, demolish))
      this.adopt(visit, given, packPlan(best));
    else
      record.search = {
        ...beginSearch(around),
        progress: 0.5,
        first: { plan: packPlan(best), rating },
      };
  }

  private open(
    visit: Visit,
    given: PlanOptions,
    now: Holdings,
    stage: Pick<SearchRecord, "first" | "mayRepeat">,
  ): [Planner, SearchRecord] {
    const { search } = visit.record;
    const isCurrent = search && (search.restarts >= MOST_RESTARTS || isSearchFor(search, now));
    if (isCurrent && this.planner && this.saved === search.saved) return [this.planner, search];
    const then = search && holdingsIn(visit, search);
    if (isCurrent && then) return [plannerFor(visit, given, then, search.saved), search];
    const restarts = search ? search.restarts + 1 : 0;
    return [plannerFor(visit, given, now), { ...beginSearch(now), ...stage, restarts }];
  }

  private adopt({ record }: Visit, given: PlanOptions, packed: string): void {
    delete record.search;
    record.plan = packed;
    record.options = { digests: digestsOf(given) };
  }

  private fallBack(visit: Visit, given: PlanOptions, packed: string, cause: unknown): void {
    this.adopt(visit, given, packed);
    log(
      `${visit.room.name} has no place for a base around all that stands (${messageOf(cause)}). ` +
        "Its plan needs some of that to go, which its blockers will name",
    );
  }

  private tellOfBetterBase(
    { room }: Visit,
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
