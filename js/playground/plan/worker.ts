import { BastionError, createPlanner, type Plan } from "screeps-bastion";
import type { Failure, SearchReport, SearchRequest } from "./search";

/** Between slices the page gets its report, and a newer request can take over. */
const SLICE_MS = 40;

let latestId = 0;

function failureOf(error: unknown): Failure {
  if (!(error instanceof BastionError)) return { message: String(error), positions: [] };
  return { code: error.code, message: error.message, positions: error.positions };
}

async function search({ id, problem }: SearchRequest): Promise<void> {
  latestId = id;
  if (!problem) return;
  const start = performance.now();
  const report = (fields: Omit<SearchReport, "id" | "elapsedMs">) =>
    postMessage({ id, elapsedMs: performance.now() - start, ...fields });
  try {
    const planner = createPlanner(problem.room, problem.options);
    let sent: Plan | null = null;
    while (id === latestId) {
      const { best, done, progress, error } = planner.step(SLICE_MS);
      if (error) throw error;
      report({ progress, done, plan: best && best !== sent ? best : undefined });
      if (done) return;
      sent = best;
      await new Promise((resolve) => setTimeout(resolve));
    }
  } catch (error) {
    report({ progress: 1, done: true, failure: failureOf(error) });
  }
}

onmessage = ({ data }: MessageEvent<SearchRequest>) => void search(data);
