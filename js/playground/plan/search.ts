// The page's side of the worker that plans.

import type { PlainRoom, Plan, PlanOptions } from "screeps-bastion";
import type { Position } from "../../model/geometry";

export interface SearchRequest {
  id: number;
  /** Without it, the request only stops the search before. */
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
  /** Only when it is better than the one before. */
  plan?: Plan;
  failure?: Failure;
}

/** Runs one search at a time, and reports on the latest only. */
export class Search {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private id = 0;

  constructor(onReport: (report: SearchReport) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<SearchReport>) => {
      if (data.id === this.id) onReport(data);
    };
    this.worker.onerror = () => {
      const failure = {
        message: "the planner's worker did not run; reload the page",
        positions: [],
      };
      onReport({ id: this.id, progress: 1, done: true, elapsedMs: 0, failure });
    };
  }

  start(room: PlainRoom, options: PlanOptions): void {
    this.send({ id: ++this.id, problem: { room, options } });
  }

  stop(): void {
    this.send({ id: ++this.id });
  }

  private send(request: SearchRequest): void {
    this.worker.postMessage(request);
  }
}
