// Keeps one home's remotes up to date with its plan and with what has been seen.

import { findHaulWays } from "../../colony/haul-ways";
import { openRemotePlanner, type RemotePlanner } from "../../colony/remote-planner";
import type { RemoteOptions } from "../../colony/surroundings";
import type { Blueprint } from "../../construction/blueprint";
import { isObstacle } from "../../construction/piece";
import { type OwnRoom, roomInSight } from "../../game/host";
import { sitesIn, structuresIn } from "../../game/live-room";
import { readRemoteProblem } from "../../game/remote-problem";
import { obstaclesIn } from "../../game/world";
import { checkName } from "../../input/room-name";
import type { Remotes } from "../../model/colony";
import { type Position, rangeBetween, tileOf } from "../../model/geometry";
import { isLeftTo, roomNameAt, roomsAround } from "../../model/room-names";
import { digestOf } from "../../stored/envelope";
import { areFromLaterRelease, packRemotes, unpackRemotes } from "../../stored/packed-remotes";
import type { Budget } from "../budget";
import type { Mining } from "../settings";
import { type RoomRecord, Store } from "../store";
import { recordOfWay } from "./haul-record";
import type { Scouting } from "./scouting";

export interface Home {
  room: OwnRoom;
  middle: Position;
  mining: Mining | undefined;
  blueprint: Blueprint | undefined;
  /** Its stored remotes, which must not be changed. */
  remotesIn(store: Store): Remotes | undefined;
}

/** What the homes share in a tick. */
export interface MiningContext {
  store: Store;
  scouting: Scouting;
  /** The homes that mine. */
  homes: readonly Home[];
  /** A text that changes with those homes and their reach. */
  stamp: string;
}

/** The part of a turn that is left for saving the search, or for packing its result. */
const STORING_MS = 1;

const optionsOf = (home: Home) => (home.mining as Mining).options;

/** The tiles of the home that are blocked, though not by the plan or by a link for the mines. */
function strayTilesIn({ room, blueprint }: Home, { hauls }: RoomRecord): number[] {
  const links = hauls?.ways.map(({ link }) => link?.[0]) ?? [];
  return obstaclesIn(room)
    .map(tileOf)
    .filter((tile) => !blueprint?.structures.at(tile).some(isObstacle) && !links.includes(tile));
}

/** A room's stored remotes. Damaged ones are set aside. */
export function remotesIn(store: Store, name: string): Remotes | undefined {
  const record = store.recordOf(name);
  if (record.remotes === undefined) return undefined;
  try {
    return unpackRemotes(record.remotes);
  } catch (error) {
    if (areFromLaterRelease(record.remotes)) throw error;
    store.discard(name, "remotes");
    return undefined;
  }
}

/** A copy of the remote mines that `tendRooms` builds for a room, or null while it has none. */
export function getRemotes(roomName: string): Remotes | null {
  checkName(roomName);
  const store = new Store();
  return (store.has(roomName) && remotesIn(store, roomName)) || null;
}

export class RemotePlanning {
  /** A digest of what the remotes should be planned for, and what that was last worked out from. */
  wanted = 0;
  private circumstances = "";
  private plan: string | undefined;
  private search: { planner: RemotePlanner; saved: string | undefined } | undefined;

  constructor(
    private readonly name: string,
    private readonly middle: Position,
  ) {}

  /** Whether the stored remotes, or their haulers' ways, are missing or out of date. */
  isDue(context: MiningContext, home: Home): boolean {
    const { store, scouting, stamp } = context;
    const record = store.recordOf(this.name);
    const counts = [structuresIn(home.room).length, sitesIn(home.room).length];
    const circumstances = `${scouting.revision} ${stamp} ${counts.join()} ${home.mining?.stamp}`;
    if (circumstances !== this.circumstances || record.plan !== this.plan) {
      const options = optionsOf(home);
      const rooms = roomsAround(this.middle, options.reach).map((at) =>
        scouting.roomCalled(roomNameAt(at)),
      );
      const facts = [record.plan, rooms, options, this.leftToOthers(context, home)];
      const wanted = digestOf(JSON.stringify([...facts, ...strayTilesIn(home, record)]));
      if (wanted !== this.wanted) this.search = undefined;
      this.wanted = wanted;
      this.circumstances = circumstances;
      this.plan = record.plan;
    }
    return !this.isPlanned(record) || record.hauls?.digest !== this.wanted;
  }

  /** Takes turns as far as the budget goes, and records how far it got. Each begins by asking `isReady`. */
  work(context: MiningContext, home: Home, budget: Budget, isReady: () => boolean): void {
    const record = context.store.recordOf(this.name);
    if (this.search?.saved !== record.remoteSearch) this.search = undefined;
    const setUp = (isLoading: boolean) => {
      if (!isReady()) return;
      if (this.isPlanned(record)) return this.layHauls(context, home);
      this.open(context, home, record);
      // After a global reset, the search must get further in the turn that opens it.
      if (isLoading) this.step(record, budget.cpu);
    };
    const search = () => isReady() && this.search && this.step(record, budget.spare - STORING_MS);
    if (!this.search && !budget.plannerTurn("setUp", setUp)) return;
    if (!this.search || !budget.plannerTurn("search", search)) return;
    if (!this.search) budget.plannerTurn("setUp", setUp);
  }

  private open(context: MiningContext, home: Home, record: RoomRecord): void {
    const { plan } = home.blueprint as Blueprint;
    const { remoteSearch: saved } = record;
    const options = this.optionsIn(context, home);
    const problem = readRemoteProblem(home.room, plan, context.scouting.roomCalled, options);
    this.search = { planner: openRemotePlanner(problem, saved), saved };
  }

  private step(record: RoomRecord, cpuMs: number): void {
    const planner = this.search?.planner as RemotePlanner;
    const { best } = planner.step(Math.max(cpuMs, 0));
    this.search = best ? undefined : { planner, saved: (record.remoteSearch = planner.save()) };
    if (!best) return;
    delete record.remoteSearch;
    record.remotes = packRemotes(best);
    record.remotesFor = this.wanted;
  }

  private layHauls({ store, scouting }: MiningContext, home: Home): void {
    const record = store.recordOf(this.name);
    const { plan } = home.blueprint as Blueprint;
    const remotes = home.remotesIn(store);
    if (!remotes) return;
    const world = (name: string) => (name in remotes.rooms ? scouting.roomCalled(name) : undefined);
    const options = { ...optionsOf(home), standing: remotes.rooms };
    const ways = findHaulWays(readRemoteProblem(home.room, plan, world, options), remotes.sources);
    record.hauls = { digest: this.wanted, ways: ways.map(recordOfWay) };
  }

  private isPlanned({ remotes, remotesFor }: RoomRecord): boolean {
    return remotes !== undefined && remotesFor === this.wanted;
  }

  /** The homes whose mines may share a room with this one's, itself included. */
  private neighborsIn({ homes }: MiningContext, home: Home): Home[] {
    const { reach } = optionsOf(home);
    return homes.filter(
      (each) => rangeBetween(each.middle, this.middle) <= reach + optionsOf(each).reach,
    );
  }

  /** The rooms in reach that are nearer to another of the player's homes. */
  private leftToOthers(context: MiningContext, home: Home): string[] {
    const homes = this.neighborsIn(context, home);
    const reachingTo = (room: Position) =>
      homes
        .filter((each) => rangeBetween(each.middle, room) <= optionsOf(each).reach)
        .map(({ middle }) => middle);
    return roomsAround(this.middle, optionsOf(home).reach)
      .filter((at) => isLeftTo(reachingTo(at), at, this.middle))
      .map(roomNameAt);
  }

  /** Every home's planned roads count as standing, so that none is laid beside another. */
  private optionsIn(context: MiningContext, home: Home): RemoteOptions {
    const { store, scouting } = context;
    const mining = optionsOf(home);
    const planned = this.neighborsIn(context, home).map((each) => each.remotesIn(store));
    const standing: Record<string, { road: Position[]; container: Position[] }> = {};
    for (const name of [this.middle, ...roomsAround(this.middle, mining.reach)].map(roomNameAt)) {
      const room = roomInSight(name);
      const tilesOf = (type: "road" | "container") =>
        (room ? structuresIn(room) : [])
          .filter(({ structureType }) => structureType === type)
          .map(({ pos }): Position => pos)
          .concat(...planned.map((remotes) => remotes?.rooms[name]?.buildings[type] ?? []));
      standing[name] = { road: tilesOf("road"), container: tilesOf("container") };
    }
    const mines = planned.reduce<Remotes["sources"]>(
      (all, remotes) => all.concat(remotes?.sources ?? []),
      [],
    );
    const taken = this.leftToOthers(context, home).map((room) => [
      ...(scouting.roomCalled(room)?.sources ?? []).map((source) => ({
        room,
        ...(source as Position),
      })),
      ...mines.filter((mine) => mine.room === room),
    ]);
    return { ...mining, standing, taken: taken.reduce((all, some) => all.concat(some), []) };
  }
}
