// The page's side of the worker that plans.

import type { PlainRoom, Plan, PlanOptions } from "screeps-bastion";
import type { Position } from "../../model/geometry";

export interface SearchRequest {
  id: number;
  /** A request without a problem only stops the running search. */
  problem?: { room: PlainRoom; options: PlanOptions };
}

export interface Failure {
  code?: string;
  message: string;
  positions: Position[];
}

export interface SearchReport {
  id: number;
  progress: number;
  done: boolean;
  elapsedMs: number;
  /** A plan is sent only when it is better than the last one. */
  plan?: Plan;
  failure?: Failure;
}

const NO_WORKER: Failure = {
  message: "the planner's worker did not run; try again, or reload the page",
  positions: [],
};

/** Runs one search at a time, and reports on the latest only. */
export class Search {
  private worker: Worker | undefined;
  private id = 0;

  constructor(private readonly onReport: (report: SearchReport) => void) {}

  start(room: PlainRoom, options: PlanOptions): void {
    this.worker ??= this.startWorker();
    this.worker.postMessage({ id: ++this.id, problem: { room, options } } satisfies SearchRequest);
  }

  stop(): void {
    this.worker?.postMessage({ id: ++this.id } satisfies SearchRequest);
  }

  /** A worker that has failed answers nothing more, so the next search gets a new one. */
  private startWorker(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<SearchReport>) => {
      if (data.id === this.id) this.onReport(data);
    };
    worker.onerror = () => {
      worker.terminate();
      this.worker = undefined;
      this.onReport({ id: this.id, progress: 1, done: true, elapsedMs: 0, failure: NO_WORKER });
    };
    return worker;
  }
}
