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
import { demolish as remove } from "../game/orders";
import { readProblem, readSearchProblem } from "../game/problems";
import { readOptions } from "../input/values";
import { PLAN_OPTIONS, type PlanOptions } from "../plan/options";
import { NEARLY_DONE, openPlanner, type Planner } from "../plan/planner";
import { fingerprintOf } from "../plan/problem";
import { withPlannerModule } from "../runtime/planner-module";
import { digestOf } from "../stored/envelope";
import { packPlan } from "../stored/packed-plan";
import { adoptFirstPlan, adoptPlan, adoptSecondPlan } from "./new-plan";
import { beginSearch, demandsOf, constraintsIn, isSearchFor } from "./search-record";
import { messageOf } from "./status";
import type { FirstPlan, SearchRecord } from "./store";
import { contentsOf, type TendedRoom } from "./tended-room";

/** How often a search starts again because what it must keep has changed. */
const MOST_RESTARTS = 3;
/** The part of a turn that is left for saving the search. */
const SAVING_MS = 0.5;
/** Finishing, checking and packing a plan take this long, so a search that ends with less does them in its next turn. */
const FINISHING_MS = 5;

export interface TurnTime {
  cpuMs: number;
  /** The turn loads the planner's module, and has its time beside that. */
  isLoading: boolean;
}

/** The constraints of the first search. It avoids no tile, since it is the one that must not fail. */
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

/** The sites of a plan that has gone would hold the new one to their tiles once they were begun. */
function withdrawSites({ room, record }: TendedRoom, { sites }: RoomContents): void {
  for (const site of sites.filter(isIdleSite)) remove(room, site);
  record.sites = sites.filter((each) => each.site?.isOurs && !isIdleSite(each)).map(keyOf);
}

/** The first search's result, while the second is under way. A damaged one discards that search. */
function firstPlanIn({ room, store, record }: TendedRoom): FirstPlan | undefined {
  const first = record.search?.first;
  return first && store.unpack(room.name, "search", first.plan) && first;
}

/** One search, for one tick. */
interface Turn {
  tended: TendedRoom;
  options: PlanOptions;
  constraints: Constraints;
  stage: Pick<SearchRecord, "first" | "mayRepeat">;
  deadline: number;
  isLoading: boolean;
}

export class Planning {
  private planner: Planner | undefined;
  /** What `planner` last saved. If Memory has something else, Memory counts. */
  private saved: string | undefined;

  /** Searches for about `cpuMs`, and records how far it got: a `search`, a `plan` or a `noFit`. */
  takeTurn(
    tended: TendedRoom,
    given: unknown,
    demolish: Demolish,
    { cpuMs, isLoading }: TurnTime,
  ): void {
    if (isLoading) withPlannerModule(() => {});
    const time = { deadline: defaultClock() + cpuMs - SAVING_MS, isLoading };
    const options = readOptions(given, PLAN_OPTIONS) as PlanOptions;
    const contents = contentsOf(tended);
    withdrawSites(tended, contents);
    const around = constraintsOf(contents, tended.ground(), demolish);
    const first = firstPlanIn(tended);
    if (first)
      return this.searchAround(
        { tended, options, constraints: around, stage: { first }, ...time },
        first,
      );

    const constraints = fewestConstraints(tended, contents);
    const mayRepeat = options.keep === undefined && !isSearchFor(demandsOf(constraints), around);
    const planner = this.search({ tended, options, constraints, stage: { mayRepeat }, ...time });
    if (!planner) return;
    const { best, error, rating } = planner;
    if (!best) {
      tended.record.noFit = { error: messageOf(error), problem: causeOf(tended, options) };
    } else if (
      mayRepeat &&
      !fitsAround(contents, new Blueprint(tended.ground(), best), SERVER_RULES, demolish)
    ) {
      tended.record.search = {
        ...beginSearch(around),
        progress: 0.5,
        first: { plan: packPlan(best), rating },
      };
    } else adoptPlan(tended, options, packPlan(best));
  }

  private searchAround(turn: Turn, first: FirstPlan): void {
    const { tended, options, constraints } = turn;
    let planner: Planner | undefined;
    try {
      planner = this.search(turn);
    } catch (error) {
      // What stands may contradict the options, such as `limits` or `anchor`.
      return adoptFirstPlan(tended, options, first, error);
    }
    if (!planner) return;
    if (!planner.best) return adoptFirstPlan(tended, options, first, planner.error);
    const plan = withoutUnused(planner.best, constraints, tended.ground());
    adoptSecondPlan(tended, options, { plan, rating: planner.rating }, first);
  }

  /** Works until the deadline. Gives the planner once it is done and there is time left, and else leaves a record of it. */
  private search(turn: Turn): Planner | undefined {
    const { record } = turn.tended;
    const [planner, search] = this.open(turn);
    const wasDone = planner.done;
    const left = turn.deadline - defaultClock();
    // Opening a planner may take a whole turn. After a global reset it must get further all the same.
    planner.step(planner === this.planner || turn.isLoading ? Math.max(left, 0) : left);
    const isOver = wasDone || (planner.done && turn.deadline - defaultClock() > FINISHING_MS);
    this.planner = isOver ? undefined : planner;
    if (isOver) delete record.search;
    else {
      const share = Math.min(planner.progress, NEARLY_DONE);
      const progress = search.first ? (1 + share) / 2 : share / (search.mayRepeat ? 2 : 1);
      record.search = { ...search, saved: (this.saved = planner.save()), progress };
    }
    return isOver ? planner : undefined;
  }

  private open({ tended, options, constraints, stage }: Turn): [Planner, SearchRecord] {
    const { search } = tended.record;
    const isCurrent =
      search && (search.restarts >= MOST_RESTARTS || isSearchFor(search, constraints));
    if (isCurrent && this.planner && this.saved === search.saved) return [this.planner, search];
    const then = search && constraintsIn(tended, search);
    if (isCurrent && then) return [plannerFor(tended, options, then, search.saved), search];
    const restarts = search ? search.restarts + 1 : 0;
    return [
      plannerFor(tended, options, constraints),
      { ...beginSearch(constraints), ...stage, restarts },
    ];
  }
}
