// Plays the jobs through on a copy of a room, as if each were done at once.

import type { Blueprint } from "./blueprint";
import { Comparison } from "./comparison";
import { findJobs } from "./find-jobs";
import type { Recall } from "./floods";
import type { GameRules } from "./game-rules";
import type { Blocker, Job } from "./job";
import type { Demolish } from "./ownership";
import type { Piece } from "./piece";
import { inOrder } from "./queue";
import { WAYS } from "./ways";

export interface Step {
  action: Job["action"];
  piece: Piece;
  level: number;
  reason: string;
}

export class Playthrough {
  readonly steps: Step[] = [];

  constructor(
    private structures: readonly Piece[],
    public level: number,
    private readonly blueprint: Blueprint,
    private readonly rules: GameRules,
  ) {}

  /** The room as the steps so far leave it. */
  compare(recall?: Recall): Comparison {
    const { level, structures, blueprint, rules } = this;
    return new Comparison({ level, structures, sites: [] }, blueprint, { rules, recall });
  }

  /** Notes a step. A build joins the structures, and a demolition leaves them. */
  take(action: Step["action"], piece: Piece, reason: string): void {
    const { structureType, x, y } = piece;
    this.steps.push({ action, piece, level: this.level, reason });
    this.structures =
      action === "build"
        ? [...this.structures, { structureType, x, y }]
        : this.structures.filter((other) => other !== piece);
  }

  /** Does all that can be done at the current level, and gives all that held the room up on the way. */
  finishLevel(demolish: Demolish): Blocker[] {
    const blockers: Blocker[] = [];
    // The ways keep clear of the finished base, so one search serves the whole level.
    let ways: number[] | undefined;
    const recall: Recall = (question, search) =>
      question === WAYS ? (ways ??= search()) : search();
    for (;;) {
      const before = this.steps.length;
      const jobs = findJobs(this.compare(recall), demolish);
      const builds = inOrder(jobs.builds);
      const ready = builds.filter(({ state }) => state === "ready");
      // What costs the player nothing comes before what replaces a structure of theirs.
      const replaced = ready.length > 0 ? [] : builds.map(({ replaces }) => replaces);
      for (const { piece, cause } of inOrder(jobs.demolitions).concat(...replaced))
        this.take("demolish", piece, cause);
      for (const build of ready) this.take("build", build, "the plan has it");
      blockers.push(...jobs.blockers);
      if (this.steps.length === before) return blockers;
    }
  }
}
