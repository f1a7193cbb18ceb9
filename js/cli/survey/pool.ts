import path from "node:path";
import workerpool from "workerpool";
import type { PlainRoom, PlanOptions, WorldRoom } from "../../entries/index";
import type { Row } from "./rows";
import type { surveyRoom } from "./worker";

export type NamedRoom = PlainRoom & { name: string };

/** The settings of one run of `bastion survey`. */
export interface Survey {
  options: PlanOptions;
  /** Gives the rooms around a room. It is undefined unless remote mines count. */
  worldOf: ((name: string) => WorldRoom[]) | undefined;
  jobs: number;
}

/** Plans on `jobs` threads, and gives `record` each row in the order of `rooms`. */
export async function surveyInParallel(
  { options, worldOf, jobs }: Survey,
  rooms: NamedRoom[],
  record: (row: Row, room: NamedRoom) => void,
): Promise<void> {
  const script = path.join(__dirname, "survey-worker.js");
  const pool = workerpool.pool(script, { maxWorkers: jobs, workerType: "thread" });
  const rows = rooms.map((room) =>
    pool.exec<typeof surveyRoom>("surveyRoom", [room, { ...options, world: worldOf?.(room.name) }]),
  );
  try {
    for (const [index, room] of rooms.entries()) record(await rows[index], room);
  } finally {
    await pool.terminate(true);
  }
}
