// Keeps a search running for the design on the desk, for as long as that has no plan.

import type { Plan } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import type { Desk } from "../document/desk";
import { type Design, searchOptionsOf } from "../document/design";
import { worldOf } from "../document/workspace";
import { neighborsOf } from "./colony";
import { type Failure, Search, type SearchReport } from "./search";

export class Progress {
  /** The best plan so far. That of the search before stays until there is one, so that nothing flickers. */
  best: Plan | undefined;
  share = 0;
  failure: Failure | undefined;
  /** How long the search for the last plan took. */
  found: { plan: Plan; elapsedMs: number } | undefined;
  private readonly search = new Search((report) => this.onReport(report));
  private sought: Design | undefined;
  private room: FileRoom | undefined;

  /** `onNews` hears whether there is more to show than a longer bar. */
  constructor(
    private readonly desk: Desk,
    private readonly onNews: (hasPlan: boolean) => void,
  ) {}

  follow(): void {
    const { room, design } = this.desk.sheet;
    if (design === this.sought) return;
    if (room !== this.room || design.origin !== "planner") this.best = undefined;
    [this.room, this.share, this.failure] = [room, 0, undefined];
    this.sought = design.plan ? undefined : design;
    if (design.plan) return this.search.stop();
    const world = design.settings.switches.remotes
      ? neighborsOf(room, worldOf(this.desk.workspace))
      : [];
    this.search.start(room, {
      ...searchOptionsOf(design),
      world: world.length > 0 ? world : undefined,
    });
  }

  private onReport({ plan, progress, done, elapsedMs, failure }: SearchReport): void {
    if (!this.sought) return;
    [this.best, this.share, this.failure] = [
      failure ? undefined : (plan ?? this.best),
      progress,
      failure,
    ];
    if (!done || !this.best) return this.onNews(done || plan !== undefined);
    this.found = { plan: this.best, elapsedMs };
    this.desk.amendSheet({ design: { ...this.sought, plan: this.best } });
  }
}
