import { on } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import type { PlainRoom, PlanOptions, WorldRoom } from "../../entries/index";
import type { Row } from "./rows";

export type NamedRoom = PlainRoom & { name: string; world?: WorldRoom[] };

/** How rooms are surveyed. */
export interface Survey {
  options: PlanOptions;
  /** The rooms around one, if their mines count. */
  worldOf: ((name: string) => WorldRoom[]) | undefined;
  jobs: number;
}

/** So that a worker never waits for the main thread. */
const ROOMS_AHEAD = 4;

/** Plans on `jobs` threads, and gives `record` each row in the order of `rooms`. */
export async function surveyInParallel(
  { options, worldOf, jobs }: Survey,
  rooms: NamedRoom[],
  record: (row: Row, room: NamedRoom) => void,
): Promise<void> {
  const early = new Map<number, Row>();
  let sent = 0;
  let recorded = 0;

  function accept(index: number, row: Row): void {
    early.set(index, row);
    for (let next; (next = early.get(recorded)); early.delete(recorded++))
      record(next, rooms[recorded]);
  }

  async function feed(worker: Worker): Promise<void> {
    const waiting: number[] = [];
    const send = () => {
      if (sent === rooms.length) return;
      worker.postMessage({ ...rooms[sent], world: worldOf?.(rooms[sent].name) });
      waiting.push(sent++);
    };
    const share = Math.max(1, Math.floor(rooms.length / jobs));
    for (let count = Math.min(ROOMS_AHEAD, share); count > 0; count--) send();
    for await (const [row] of on(worker, "message") as AsyncIterable<[Row]>) {
      accept(waiting.shift() as number, row);
      send();
      if (waiting.length === 0) return;
    }
  }

  const workers = Array.from(
    { length: Math.min(jobs, rooms.length) },
    () => new Worker(path.join(__dirname, "survey-worker.js"), { workerData: options }),
  );
  try {
    await Promise.all(workers.map(feed));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
