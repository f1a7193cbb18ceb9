// Keeps one home's remotes up to date with its plan and with what has been seen.

import type { RemotePlanner } from "../../colony/remote-planner";
import type { RemoteOptions } from "../../colony/surroundings";
import type { Remotes } from "../../model/colony";
import { type Position, rangeBetween } from "../../model/geometry";
import type { PlanLike } from "../../model/plan";
import { coordinatesOf, isLeftTo, roomNameAt, roomsAround } from "../../model/room-names";
import { digestOf } from "../../stored/envelope";
import { unpackPlan } from "../../stored/packed-plan";
import { areFromLaterRelease, packRemotes, unpackRemotes } from "../../stored/packed-remotes";
import { resumeRemotePlanner } from "../../game/calls/colony";
import { structuresIn } from "../../game/live-room";
import { type OwnRoom, roomInSight } from "../../game/host";
import { checkName } from "../../input/room-name";
import type { Settings } from "../settings";
import { Store } from "../store";
import type { Scouting } from "./scouting";

/** What the homes share in a tick. */
export interface MiningContext {
  store: Store;
  scouting: Scouting;
  homes: readonly OwnRoom[];
  mining: NonNullable<Settings["remotes"]>;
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
  private search: { planner: RemotePlanner; saved: string } | undefined;

  constructor(
    private readonly name: string,
    private readonly middle: Position,
  ) {}

  /** Whether the stored remotes are missing or out of date. */
  isDue(context: MiningContext): boolean {
    const { store, scouting, homes, mining } = context;
    const record = store.recordOf(this.name);
    const circumstances = [
      scouting.revision,
      homes.map(({ name }) => name),
      mining.parts,
      mining.reach,
      mining.avoid,
    ].join(" ");
    if (circumstances !== this.circumstances || record.plan !== this.plan) {
      const rooms = roomsAround(this.middle, mining.reach).map((at) =>
        scouting.roomCalled(roomNameAt(at)),
      );
      this.wanted = digestOf(
        JSON.stringify([record.plan, rooms, mining, this.leftToOthers(context)]),
      );
      this.circumstances = circumstances;
      this.plan = record.plan;
      this.search = undefined;
    }
    return record.remotes === undefined || record.remotesFor !== this.wanted;
  }

  /** Searches for about `cpuMs`, and records how far it got. */
  takeTurn(context: MiningContext, room: OwnRoom, cpuMs: number): void {
    const record = context.store.recordOf(this.name);
    const plan: PlanLike = unpackPlan(record.plan as string);
    const planner =
      this.search && this.search.saved === record.remoteSearch
        ? this.search.planner
        : resumeRemotePlanner(
            room,
            plan,
            context.scouting.roomCalled,
            record.remoteSearch,
            this.optionsIn(context),
          );
    const { best } = planner.step(cpuMs);
    this.search = best ? undefined : { planner, saved: (record.remoteSearch = planner.save()) };
    if (!best) return;
    delete record.remoteSearch;
    record.remotes = packRemotes(best);
    record.remotesFor = this.wanted;
  }

  /** The rooms in reach that are nearer to another of the player's homes. */
  private leftToOthers({ homes, mining }: MiningContext): string[] {
    const others = homes
      .map(({ name }) => coordinatesOf(name))
      .filter((at): at is Position => at !== undefined);
    const isInReach = (room: Position) => (home: Position) =>
      rangeBetween(home, room) <= mining.reach;
    return roomsAround(this.middle, mining.reach)
      .filter((at) => isLeftTo(others.filter(isInReach(at)), at, this.middle))
      .map(roomNameAt);
  }

  /** Every home's planned roads count as standing, so that none is laid beside another. */
  private optionsIn(context: MiningContext): RemoteOptions {
    const { store, scouting, homes, mining } = context;
    const planned = homes.map(({ name }) => remotesIn(store, name));
    const standing: Record<string, { road: Position[]; container: Position[] }> = {};
    for (const name of [this.middle, ...roomsAround(this.middle, mining.reach)].map(roomNameAt)) {
      const room = roomInSight(name);
      const tilesOf = (type: "road" | "container") =>
        (room ? structuresIn(room) : [])
          .filter(({ structureType }) => structureType === type)
          .map(({ pos: { x, y } }) => ({ x, y }))
          .concat(...planned.map((remotes) => remotes?.rooms[name]?.buildings[type] ?? []));
      standing[name] = { road: tilesOf("road"), container: tilesOf("container") };
    }
    const mines = planned.reduce<Remotes["sources"]>(
      (all, remotes) => all.concat(remotes?.sources ?? []),
      [],
    );
    const taken = this.leftToOthers(context).map((room) => [
      ...(scouting.roomCalled(room)?.sources ?? []).map((source) => ({
        room,
        ...(source as Position),
      })),
      ...mines.filter((mine) => mine.room === room),
    ]);
    return { ...mining, standing, taken: taken.reduce((all, some) => all.concat(some), []) };
  }
}
