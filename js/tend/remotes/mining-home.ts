// One home's way from no remotes to mines that stand, with what is worth keeping between ticks.

import type { Blueprint } from "../../construction/blueprint";
import { log, type OwnRoom, tickNow } from "../../game/host";
import { INVADER } from "../../game/world";
import { isObject } from "../../input/values";
import type { Remotes } from "../../model/colony";
import type { Position } from "../../model/geometry";
import type { Budget } from "../budget";
import { isDue, stampOfPacked } from "../changes";
import type { Mining } from "../settings";
import { messageOf, type RemoteBlocker, type RemoteStatus } from "../status";
import type { MiningRecord, RoomRecord, Store } from "../store";
import { wayOf } from "./haul-record";
import { isHeldByInvaders, isWorked, keyOfSource, mineRoomIn, watchMines } from "./mine-watch";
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
  /** When it last had a turn, as a count of all turns. */
  lastTurn = 0;
  private readonly planning: RemotePlanning;
  /** What `mines` was made from. */
  private opened: string | undefined;
  private unpacked: { packed: string | undefined; remotes: Remotes | undefined } | undefined;
  /** What was thrown, and while planning for what. It is tried again after a global reset too. */
  private failure: { error: string; wanted: number } | undefined;

  constructor(
    name: string,
    readonly middle: Position,
  ) {
    this.planning = new RemotePlanning(name, middle);
  }

  needsPlanning({ mining }: RoomRecord): boolean {
    return !!mining?.isDue && !this.failure;
  }

  remotesIn(store: Store): Remotes | undefined {
    const { name } = this.room;
    const { remotes: packed } = store.recordOf(name);
    if (!this.unpacked || packed !== this.unpacked.packed)
      this.unpacked = { packed, remotes: remotesIn(store, name) };
    return this.unpacked.remotes;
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

  /**
   * Notes harvests and sightings, and gives a text that changes with all that the home's work follows from.
   * `ofBuilding` gives what matters only while something is missing.
   */
  stampIn(context: MiningContext, ofBuilding: () => string): string {
    const record = context.store.recordOf(this.room.name);
    const { stamp, open } = this.mining as Mining;
    const own = `${stampOfPacked(record.plan)} ${stampOfPacked(record.remotes)} ${record.tenure?.counts} ${record.remotesFor} ${record.hauls?.digest}`;
    const settings = `${stamp} ${open} ${context.stamp}`;
    const isBuilding = (record.mining?.missing ?? 0) + (record.remoteSites?.length ?? 0) > 0;
    return `${watchMines(record)} ${own} ${settings} ${context.scouting.revision} ${isBuilding ? ofBuilding() : ""}`;
  }

  /** Whether the last turn left nothing to do under this stamp. */
  isAtRest({ mining }: RoomRecord, stamp: string): boolean {
    return mining?.rest?.stamp === stamp && !isDue(tickNow(), mining.rest.until);
  }

  /** Finds out whether the remotes are out of date. */
  check(context: MiningContext, blueprint: Blueprint): void {
    this.blueprint = blueprint;
    this.guard(() => {
      this.adoptSites(context);
      this.isDue = this.planning.isDue(context, this);
    });
    if (this.failure?.wanted !== this.planning.wanted) this.failure = undefined;
  }

  /** Takes turns at planning as far as the budget goes. `openPlan` may take turns of its own. */
  plan(context: MiningContext, budget: Budget, openPlan: () => Blueprint | undefined): void {
    const isReady = () => {
      const blueprint = openPlan();
      if (blueprint) this.check(context, blueprint);
      return !!blueprint && this.isDue && !this.failure;
    };
    this.guard(() => this.planning.work(context, this, budget, isReady));
  }

  /** Follows the stored remotes, and takes in what is in sight. */
  follow({ store }: MiningContext): void {
    const { name } = this.room;
    const record = store.recordOf(name);
    const { remotes: packed, hauls } = record;
    const stamp = hauls && `${hauls.digest} ${packed}`;
    if (stamp !== this.opened) {
      const remotes = hauls && this.remotesIn(store);
      const wayTo = (_: unknown, index: number) => wayOf(hauls?.ways[index] ?? { steps: "" }, name);
      this.mines = remotes && new Mines(name, remotes, remotes.sources.map(wayTo));
      this.builder = this.mines && new RemoteBuilder(this.mines);
      this.opened = stamp;
      for (const room of this.mines?.rooms ?? []) mineRoomIn(record, room);
      record.mining = {
        missing: 0,
        blockers: [],
        isDue: this.isDue,
        ...record.mining,
        ...this.ledger,
      };
      watchMines(record);
    }
    this.mines?.update(store, this.mining?.open);
  }

  /** Records what this tick's turn has found. If `stampOf` then gives a stamp, the home rests while that holds. */
  note(record: RoomRecord, stampOf: () => string | undefined): void {
    const { builder, isDue: isOutdated } = this;
    record.mining = {
      ...this.ledger,
      missing: builder?.found.missing ?? 0,
      blockers: builder?.blockers ?? [],
      isDue: isOutdated,
    };
    const [stamp, until] = [stampOf(), builder?.recheckAt];
    if (stamp !== undefined && until !== undefined && !isOutdated && !this.failure)
      record.mining.rest = { stamp, until };
  }

  statusIn(context: MiningContext): RemoteStatus {
    const record = context.store.recordOf(this.room.name);
    const {
      mines = [],
      plannedNet = 0,
      missing = 0,
      blockers = [],
      isDue = true,
    } = record.mining ?? {};
    const working = mines.filter(([key]) => isWorked(record, key));
    const { failure } = this;
    return {
      state: failure ? "failed" : isDue ? "planning" : "planned",
      sources: mines.length,
      plannedNet,
      working: working.length,
      net: sumOf(working.map(([, net]) => net)),
      missing,
      blockers: [...this.reservationsIn(context, record), ...blockers.map((each) => ({ ...each }))],
      ...(failure && { error: failure.error }),
    };
  }

  private get ledger(): Pick<MiningRecord, "mines" | "plannedNet"> {
    const { sources = [], net = 0 } = this.mines?.remotes ?? {};
    return { mines: sources.map((source) => [keyOfSource(source), source.net]), plannedNet: net };
  }

  /** The rooms that the mines use, or used, and that someone else has reserved. */
  private reservationsIn({ store, scouting }: MiningContext, record: RoomRecord): RemoteBlocker[] {
    const blockers: RemoteBlocker[] = [];
    for (const room in record.mineRooms) {
      const seen = store.seen()[room];
      if (!(isObject(seen) && seen.reservedBy) && !isHeldByInvaders(record, room)) continue;
      const { controller, reservedBy } = scouting.seenRoom(room) ?? {};
      const reason = reservedBy
        ? `${reservedBy} has reserved ${room}, so no mine or road is planned in it.`
        : `${INVADER}s have reserved ${room} until tick ${record.mineRooms[room].invadedUntil}. Its sites wait for that, or for you to destroy their core and attack the controller.`;
      if (controller) blockers.push({ room, ...controller, structureType: "road", reason });
    }
    return blockers;
  }

  /** Where it is not known who placed them, the open sites that the stored remotes have count as ours. */
  private adoptSites({ store }: MiningContext): void {
    const record = store.recordOf(this.room.name);
    const remotes = record.remoteSites ? undefined : this.remotesIn(store);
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
