import { mustBe } from "../errors";
import type { Remotes } from "../model/colony";
import { HOME_ROOM, REMOTE_TILE, SOURCES_HASH } from "../model/facts";
import type { PartialPlan } from "../model/plan";
import type { RoomData } from "../model/room";
import { type Clock, StepTimer } from "../plan/clock";
import { sendPlan, sendRoom } from "../plan/wire";
import { type PlannerExchange, withPlannerModule } from "../runtime/planner-module";
import { ByteReader, ByteWriter } from "../stored/bytes";
import { crc32, digestOf, seal, unseal } from "../stored/envelope";
import type * as Wire from "../wasm/planner";
import { sendSurroundings, type Surroundings } from "./surroundings";

/** A search for remote mines that is spread over ticks. It holds plain data, so nothing needs freeing. */
export interface RemotePlanner {
  /** Works for about `cpuMs`: at least one work unit, or not at all if `cpuMs` is negative. */
  step(cpuMs: number): this;
  readonly done: boolean;
  /** The share of the search that is done, from 0 to 1. It is 1 only at the end. */
  readonly progress: number;
  /** What `planRemotes` gives, once it is done, and null until then. */
  readonly best: Remotes | null;
  /** A short string from which `resumeRemotePlanner` continues. */
  save(): string;
}

export interface RemoteProblem {
  room: RoomData;
  plan: PartialPlan;
  around: Surroundings;
  clock: Clock;
}

const TAG = "bm1";
/** The last unit, which improves the best set, takes as long as this many others. */
const FINISHING_UNITS = 3;

/** The problem whose search each instance has open, and the number of its sets of mines. */
const held = /* @__PURE__ */ new WeakMap<
  PlannerExchange,
  { problem: RemoteProblem; count: number }
>();

const rounded = (value: number) => Math.round(value * 100) / 100;

function remotesOf(
  exchange: PlannerExchange,
  found: Wire.Remotes,
  { home, remoteRooms }: Surroundings,
): Remotes {
  const rooms: Remotes["rooms"] = {};
  const nameOf = (index: number) => remoteRooms[index]?.name ?? home;
  const buildingsIn = (index: number) =>
    (rooms[nameOf(index)] ??= { buildings: { road: [], container: [] } }).buildings;
  buildingsIn(HOME_ROOM);
  for (const { room, x, y, mine } of exchange.recordsOf(REMOTE_TILE, found.roads)) {
    buildingsIn(room).road.push({ x, y, source: mine });
  }
  const sources = found.mines.map(
    ({ room, source, container, distance, carryParts, net }, index) => {
      buildingsIn(room).container.push({ ...container, source: index });
      return {
        room: nameOf(room),
        ...source,
        container,
        distance,
        carryParts,
        net: rounded(net),
      };
    },
  );
  return { net: rounded(found.net), parts: rounded(found.parts), sources, rooms };
}

class SlicedRemotePlanner implements RemotePlanner {
  best: Remotes | null = null;
  /** The scores of the sets of mines so far. A step replaces the list as a whole, so a CPU timeout loses only that step. */
  private scores: readonly number[] = [];
  private setCount = Infinity;
  private knownFingerprint: number | undefined;

  constructor(
    private readonly problem: RemoteProblem,
    saved: string | undefined,
  ) {
    const bytes = saved === undefined ? undefined : unseal(TAG, saved);
    if (!bytes || bytes.length % Float64Array.BYTES_PER_ELEMENT !== 0) return;
    const reader = new ByteReader(bytes, () => new RangeError());
    const numbers: number[] = [];
    while (reader.left > 0) numbers.push(reader.float());
    if (numbers[0] === this.fingerprint && numbers.every(Number.isFinite))
      this.scores = numbers.slice(1);
  }

  get done(): boolean {
    return this.best !== null;
  }

  get progress(): number {
    return this.done
      ? 1
      : Math.min(this.scores.length, this.setCount) / (this.setCount + FINISHING_UNITS);
  }

  step(cpuMs: number): this {
    if (typeof cpuMs !== "number" || Number.isNaN(cpuMs)) throw mustBe("cpuMs", "a number", cpuMs);
    if (this.done || cpuMs < 0) return this;
    const { around, clock } = this.problem;
    const timer = new StepTimer(clock, cpuMs);
    withPlannerModule((exchange) => {
      const { module } = exchange;
      const count = this.openIn(exchange);
      const scores = this.scores.slice(0, count);
      timer.begin();
      while (scores.length < count) {
        scores.push(module.scoreRemotes(scores.length));
        if (timer.fits(timer.lap() * (scores.length === count ? FINISHING_UNITS : 1))) continue;
        this.scores = scores;
        this.setCount = count;
        return;
      }
      held.delete(exchange);
      this.best = remotesOf(
        exchange,
        module.finishRemotes(scores.indexOf(Math.max(...scores))),
        around,
      );
      this.scores = scores;
    });
    return this;
  }

  save(): string {
    const writer = new ByteWriter();
    for (const number of [this.fingerprint, ...this.scores]) writer.float(number);
    return seal(TAG, writer.finish());
  }

  /** Opens the search in an instance, unless it still is, and gives the number of its sets. */
  private openIn(exchange: PlannerExchange): number {
    const { problem } = this;
    const open = held.get(exchange);
    if (open?.problem === problem) return open.count;
    held.delete(exchange);
    const count = exchange.unwrap(
      exchange.module.openRemotes(
        sendRoom(exchange, problem.room),
        sendPlan(exchange, problem.plan),
        sendSurroundings(exchange, problem.around),
      ),
    );
    held.set(exchange, { problem, count });
    return count;
  }

  /** A checksum of the release and the whole problem. */
  private get fingerprint(): number {
    if (this.knownFingerprint !== undefined) return this.knownFingerprint;
    const { room, plan, around } = this.problem;
    const terrains = [room, ...around.remoteRooms].reduce(
      (crc, { terrain }) => crc32(terrain, crc),
      SOURCES_HASH,
    );
    const remoteRooms = around.remoteRooms.map((remote) => ({
      ...remote,
      terrain: undefined,
    }));
    return (this.knownFingerprint = digestOf(
      JSON.stringify([plan, { ...around, remoteRooms }]),
      terrains,
    ));
  }
}

/** Continues from `saved` if that is of this very problem, and else starts anew. */
export function openRemotePlanner(problem: RemoteProblem, saved?: string | null): RemotePlanner {
  return new SlicedRemotePlanner(problem, saved ?? undefined);
}
