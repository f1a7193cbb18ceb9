// The setting `remotes`: scouts, plans and builds every home's mines, after the bases have had their turn.

import type { Job } from "../../construction/job";
import { drawRemotes } from "../../draw/draw-remotes";
import { game, type OwnRoom, tickNow } from "../../game/host";
import { isObject } from "../../input/values";
import { coordinatesOf } from "../../model/room-names";
import type { Budget } from "../budget";
import { prioritizeFor } from "../priority";
import type { RoomBuilder } from "../room-builder";
import type { RoomTender } from "../room-tender";
import type { Settings } from "../settings";
import type { RemoteStatus } from "../status";
import type { RoomRecord, Store } from "../store";
import { plainJobOf } from "./mine-jobs";
import type { Mines } from "./mines";
import { MiningHome } from "./mining-home";
import type { RemoteBuilder } from "./remote-builder";
import type { MiningContext } from "./remote-planning";
import { remoteShareOf, shareRemoteSites } from "./remote-sharing";
import { keepSites, type OwnSite, ownSitesByKey } from "./remote-sites";
import { Scouting } from "./scouting";

/** Withdraws the idle sites of the homes that no longer mine, or are lost. */
export function withdrawLeftSites(store: Store, mining: RemoteMining | undefined): void {
  for (const name of store.namesWith("remoteSites")) {
    const record = mining?.isMining(name) ? undefined : store.recordOf(name);
    if (record?.remoteSites?.length) keepSites(record, ownSitesByKey(), () => false);
  }
}

/** What all homes' turns in a tick share. */
interface Tick {
  tenders: ReadonlyMap<string, RoomTender>;
  settings: Settings;
  budget: Budget;
  /** The number of the player's construction sites. */
  allSites: number;
}

const wakeBaseOf = ({ room }: MiningHome, { tenders, settings, budget }: Tick) =>
  tenders.get(room.name)?.wake(settings, budget);

export class RemoteMining {
  private readonly scouting = new Scouting();
  /** The homes that mine in this tick, or whose settings have failed. */
  private byName = new Map<string, MiningHome>();
  private context!: MiningContext;
  private workedAt: number | undefined;
  private turns = 0;
  /** The homes whose jobs `getBase` has been asked for since the global reset. */
  private readonly queried = new Set<string>();

  arrive(rooms: readonly OwnRoom[], store: Store, settings: Settings): void {
    const known = this.byName;
    this.byName = new Map();
    for (const room of rooms) {
      const middle = known.get(room.name)?.middle ?? coordinatesOf(room.name);
      const home = middle && (known.get(room.name) ?? new MiningHome(room.name, middle));
      if (home && settings.miningFor && home.arrive(room, settings.miningFor))
        this.byName.set(room.name, home);
      if (home?.mines) home.mines.record = store.recordOf(room.name);
    }
    const homes = Array.from(this.byName.values()).filter(({ mining }) => mining);
    let digest = 0;
    for (const { middle, mining } of homes)
      digest =
        (digest +
          Math.imul(middle.x * 1009 + middle.y, 2654435761) * (1 + (mining?.options.reach ?? 0))) |
        0;
    this.context = { store, scouting: this.scouting, homes, stamp: `${homes.length} ${digest}` };
    this.scouting.store = store;
  }

  scout(budget: Budget): void {
    this.scouting.look(this.context.homes, budget);
  }

  /** The settings under which bases are sited for their mines. */
  withSiting(settings: Settings): Settings {
    const optionsFor: Settings["optionsFor"] = (room) => {
      const options = settings.optionsFor(room) ?? {};
      const remotes = this.byName.get(room.name)?.mining?.options;
      if (!isObject(options) || !remotes) return options;
      return { world: this.scouting.roomCalled, remotes, ...options };
    };
    return { ...settings, optionsFor };
  }

  /** Gives turns to the homes that have something to do, after their bases have placed their sites. */
  work(
    tenders: ReadonlyMap<string, RoomTender>,
    settings: Settings,
    budget: Budget,
    mayPlan: boolean,
  ): void {
    if (this.workedAt === tickNow()) return;
    this.workedAt = tickNow();
    const allSites = Object.keys(game().constructionSites ?? {}).length;
    const tick = { tenders, settings, budget, allSites };
    const homes = (this.context.homes as MiningHome[]).filter(
      (home) => this.recordOf(home).plan !== undefined,
    );
    const awake = homes
      .filter((home) => this.needsTurn(home, tick))
      .sort((one, other) => one.lastTurn - other.lastTurn);
    if (awake.length === 0) return;

    budget.update();
    // A search is carried to its end before the next begins, since one that is left must be opened anew.
    const due = mayPlan && homes.find((home) => home.needsPlanning(this.recordOf(home)));
    if (due) due.plan(this.context, budget, () => wakeBaseOf(due, tick)?.blueprint);
    this.build(awake, Math.min(settings.sitesPerRoom, remoteShareOf(homes.length)), tick);
  }

  isMining(name: string): boolean {
    return this.byName.has(name);
  }

  /** Opens the home's mines if they are not, at the caller's cost. */
  minesOf(name: string): Mines | undefined {
    const home = this.byName.get(name);
    if (home?.mining && !home.mines) home.guard(() => home.follow(this.context));
    return home?.mining && home.mines;
  }

  /** After a global reset, a home that was at rest has its jobs from its next turn on. */
  jobsOf(name: string): Job[] {
    const home = this.byName.get(name);
    if (home && this.context.store.recordOf(name).mining?.missing) this.queried.add(name);
    const { due = [], waiting = [] } = (home?.mining && home.builder?.found) ?? {};
    return [...due, ...waiting].map(plainJobOf);
  }

  statusOf(name: string): RemoteStatus | undefined {
    const home = this.byName.get(name);
    const hasPlan = home && this.context.store.recordOf(name).plan !== undefined;
    return home && (hasPlan || !home.mining) ? home.statusIn(this.context) : undefined;
  }

  private recordOf({ room }: MiningHome): RoomRecord {
    return this.context.store.recordOf(room.name);
  }

  private stampOf(home: MiningHome, { tenders, settings, allSites }: Tick): string {
    return home.stampIn(this.context, () => {
      const base = this.recordOf(home).rest ? "" : tenders.get(home.room.name)?.examined?.revision;
      return `${base} ${allSites} ${settings.sitesPerRoom} ${!!settings.priority}`;
    });
  }

  private needsTurn(home: MiningHome, tick: Tick): boolean {
    if (!home.isAtRest(this.recordOf(home), this.stampOf(home, tick))) return true;
    return tick.settings.draw || (this.queried.has(home.room.name) && !home.builder?.hasBegun);
  }

  /** Serves the homes as far as the budget goes, and places the sites of those that it has served. */
  private build(homes: readonly MiningHome[], share: number, tick: Tick): void {
    const sites = ownSitesByKey();
    const served = homes.filter((home) => this.serve(home, sites, tick));
    const builders = served.filter(({ isDue }) => !isDue).map(({ builder }) => builder);
    const unfinished = shareRemoteSites(
      builders.filter(Boolean) as RemoteBuilder[],
      share,
      tick.budget,
    );
    for (const home of served) {
      const isBusy = home.builder && (home.builder.hasActed || unfinished.has(home.builder));
      home.note(this.recordOf(home), () => (isBusy ? undefined : this.stampOf(home, tick)));
    }
  }

  /** Brings a home's mines and their jobs up to date. False if the budget has not allowed that. */
  private serve(home: MiningHome, sites: Map<string, OwnSite>, tick: Tick): boolean {
    const { context } = this;
    const { settings, budget } = tick;
    const follow = (base: RoomBuilder) => {
      home.follow(context);
      const prioritizeIn =
        settings.priority && ((name: string) => prioritizeFor(settings, home.room, name));
      home.builder?.begin(this.recordOf(home), base, sites, settings.sitesPerRoom, prioritizeIn);
      if (settings.draw && home.mines) drawRemotes(home.mines.remotes);
    };
    // The base takes turns of its own. Where those are refused, an overdue turn of the mines includes them.
    let base = wakeBaseOf(home, tick);
    const takeTurn = () => {
      base ??= wakeBaseOf(home, tick);
      if (!base) return;
      home.lastTurn = ++this.turns;
      home.check(context, base.blueprint);
      home.guard(() => follow(base as RoomBuilder));
    };
    return budget.turn("mines", takeTurn, { isBehind: !base }) && !!base;
  }
}
