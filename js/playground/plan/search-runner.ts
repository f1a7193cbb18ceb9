// Keeps a search running for as long as the current design has no plan.

import type { Plan } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import type { AppState } from "../document/app-state";
import { type Design, searchOptionsOf } from "../document/design";
import { worldOf } from "../document/workspace";
import { neighborsOf } from "./colony";
import { type Failure, Search, type SearchReport } from "./search";

export class SearchRunner {
  /** The best plan so far. The last search's plan stays until there is a new one, so nothing flickers. */
  best: Plan | undefined;
  share = 0;
  failure: Failure | undefined;
  /** How long the search for the last plan took. */
  found: { plan: Plan; elapsedMs: number } | undefined;
  private readonly search = new Search((report) => this.onReport(report));
  private searchedDesign: Design | undefined;
  private room: FileRoom | undefined;

  /** `onProgress` is called for each report, and is told whether the board must be drawn again. */
  constructor(
    private readonly app: AppState,
    private readonly onProgress: (hasPlan: boolean) => void,
  ) {}

  follow(): void {
    const { room, design } = this.app.work;
    if (design === this.searchedDesign) return;
    if (room !== this.room || design.origin !== "planner") this.best = undefined;
    [this.room, this.share, this.failure] = [room, 0, undefined];
    this.searchedDesign = design.plan ? undefined : design;
    if (design.plan) return this.search.stop();
    const world = design.settings.switches.remotes
      ? neighborsOf(room, worldOf(this.app.workspace))
      : [];
    this.search.start(room, {
      ...searchOptionsOf(design),
      world: world.length > 0 ? world : undefined,
    });
  }

  private onReport({ plan, progress, done, elapsedMs, failure }: SearchReport): void {
    if (!this.searchedDesign) return;
    [this.best, this.share, this.failure] = [
      failure ? undefined : (plan ?? this.best),
      progress,
      failure,
    ];
    if (!done || !this.best) return this.onProgress(done || plan !== undefined);
    this.found = { plan: this.best, elapsedMs };
    this.app.amendWork({ design: { ...this.searchedDesign, plan: this.best } });
  }
}
