// One home's way from no remotes to mines that stand, with what is worth keeping between ticks.

import type { Blueprint } from "../../construction/blueprint";
import { log, type OwnRoom } from "../../game/host";
import { INVADER } from "../../game/world";
import type { Position } from "../../model/geometry";
import type { Mining } from "../settings";
import { messageOf, type RemoteBlocker, type RemoteStatus } from "../status";
import { wayOf } from "./haul-record";
import { remoteKeyOf, Mines } from "./mines";
import { RemoteBuilder } from "./remote-builder";
import { type MiningContext, RemotePlanning, remotesIn } from "./remote-planning";
import { ownSitesByKey } from "./remote-sites";

const sumOf = (numbers: number[]) =>
  Math.round(100 * numbers.reduce((sum, each) => sum + each, 0)) / 100;

export class MiningHome {
  room!: OwnRoom;
  /** The home's settings in this tick. Undefined where the player's function has failed. */
  mining: Mining | undefined;
  blueprint: Blueprint | undefined;
  mines: Mines | undefined;
  builder: RemoteBuilder | undefined;
  isDue = false;
  private readonly planning: RemotePlanning;
  /** What `mines` was made from. */
  private opened: string | undefined;
  /** What was thrown, and while planning for what. It is tried again after a global reset too. */
  private failure: { error: string; wanted: number } | undefined;

  constructor(name: string, middle: Position) {
    this.planning = new RemotePlanning(name, middle);
  }

  get needsTurn(): boolean {
    return this.isDue && !this.failure;
  }

  /** Runs a part of the home's tick. What it throws becomes its status. */
  guard(part: () => void): void {
    try {
      part();
    } catch (error) {
      const message = messageOf(error);
      if (message !== this.failure?.error) log(`${this.room.name} has no remote mines: ${message}`);
      this.failure = { error: message, wanted: this.planning.wanted };
    }
  }

  /** Asks for the home's settings. False if they say that it has no mines. */
  arrive(room: OwnRoom, miningFor: (room: OwnRoom) => Mining | undefined): boolean {
    const hadFailed = !this.mining;
    let isAnswered = false;
    this.room = room;
    this.mining = undefined;
    this.guard(() => {
      this.mining = miningFor(room);
      isAnswered = true;
      if (hadFailed) this.failure = undefined;
    });
    return !isAnswered || !!this.mining;
  }

  /** Finds out whether the remotes are out of date. */
  check(context: MiningContext): void {
    this.guard(() => {
      this.adoptSites(context);
      this.isDue = this.planning.isDue(context, this);
    });
    if (this.failure?.wanted !== this.planning.wanted) this.failure = undefined;
  }

  plan(context: MiningContext, cpuMs: number): void {
    this.guard(() => {
      this.planning.takeTurn(context, this, cpuMs);
      this.isDue = this.planning.isDue(context, this);
    });
  }

  /** Follows the stored remotes, and takes in what is in sight. */
  follow({ store }: MiningContext): void {
    const { name } = this.room;
    const { remotes: packed, hauls } = store.recordOf(name);
    const stamp = hauls && `${hauls.digest} ${packed}`;
    if (stamp !== this.opened) {
      const remotes = hauls && remotesIn(store, name);
      const wayTo = (_: unknown, index: number) => wayOf(hauls?.ways[index] ?? { steps: "" }, name);
      this.mines = remotes && new Mines(name, remotes, remotes.sources.map(wayTo));
      this.builder = this.mines && new RemoteBuilder(this.mines);
      this.opened = stamp;
    }
    this.mines?.update(store, this.mining?.open);
  }

  statusIn(context: MiningContext): RemoteStatus {
    const { mines, builder, failure } = this;
    const working = mines?.all.filter(({ isWorking }) => isWorking) ?? [];
    return {
      state: failure ? "failed" : this.isDue ? "planning" : "planned",
      sources: mines?.all.length ?? 0,
      plannedNet: mines?.remotes.net ?? 0,
      working: working.length,
      net: sumOf(working.map(({ source }) => source.net)),
      missing: builder?.found.missing ?? 0,
      blockers: [...this.reservationsIn(context), ...(builder?.blockers ?? [])],
      ...(failure && { error: failure.error }),
    };
  }

  /** The rooms that the mines use, or used, and that someone else has reserved. */
  private reservationsIn({ store, scouting }: MiningContext): RemoteBlocker[] {
    const blockers: RemoteBlocker[] = [];
    for (const [room, known] of Object.entries(store.recordOf(this.room.name).mineRooms ?? {})) {
      const { controller, reservedBy } = scouting.seenRoom(room) ?? {};
      const reason = reservedBy
        ? `${reservedBy} has reserved ${room}, so no mine or road is planned in it.`
        : this.mines?.isHeldByInvaders(room) &&
          `${INVADER}s have reserved ${room} until tick ${known.invadedUntil}. Its sites wait for that, or for you to destroy their core and attack the controller.`;
      if (reason && controller)
        blockers.push({ room, ...controller, structureType: "road", reason });
    }
    return blockers;
  }

  /** Where it is not known who placed them, the open sites that the stored remotes have count as ours. */
  private adoptSites({ store }: MiningContext): void {
    const record = store.recordOf(this.room.name);
    const remotes = record.remoteSites ? undefined : remotesIn(store, this.room.name);
    if (!remotes) return;
    const sites = ownSitesByKey();
    record.remoteSites = [];
    for (const [room, { buildings }] of Object.entries(remotes.rooms)) {
      for (const structureType of ["container", "road"] as const) {
        const keys = buildings[structureType].map((at) =>
          remoteKeyOf({ room, ...at, structureType }),
        );
        record.remoteSites.push(...keys.filter((key) => sites.has(key)));
      }
    }
  }
}
