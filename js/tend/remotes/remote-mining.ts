// The setting `remotes`: scouts, plans and builds every home's mines, after the bases have had their turn.

import type { Job } from "../../construction/job";
import { drawRemotes } from "../../draw/draw-remotes";
import { game, type OwnRoom, tickNow } from "../../game/host";
import { ERR_FULL, OK } from "../../game/orders";
import { freePlaces, takePlaces } from "../../game/site-quota";
import { isObject } from "../../input/values";
import { coordinatesOf } from "../../model/room-names";
import type { Budget } from "../budget";
import { prioritizeFor } from "../priority";
import type { RoomBuilder } from "../room-builder";
import type { RoomTender } from "../room-tender";
import type { Settings } from "../settings";
import { RESERVED_PLACES } from "../sharing";
import type { RemoteStatus } from "../status";
import type { Store } from "../store";
import { plainJobOf } from "./mine-jobs";
import type { Mines } from "./mines";
import { MiningHome } from "./mining-home";
import type { RemoteBuilder } from "./remote-builder";
import type { MiningContext } from "./remote-planning";
import { keepSites, type OwnSite, ownSitesByKey } from "./remote-sites";
import { Scouting } from "./scouting";

/** All homes' remote sites together. The other places are the bases', which cannot take these back. */
const MOST_SITES = 30;
/** The most sites placed in a tick. */
const ORDERS_PER_TICK = 10;

/** Withdraws the idle sites of the homes that no longer mine, or are lost. */
export function withdrawLeftSites(store: Store, mining: RemoteMining | undefined): void {
  for (const name of store.namesWith("remoteSites")) {
    const record = mining?.isMining(name) ? undefined : store.recordOf(name);
    if (record?.remoteSites?.length) keepSites(record, ownSitesByKey(), () => false);
  }
}

/**
 * Each next site goes to the home that has the fewest. One that has its `share` trades a lesser site for it.
 * Gives those that have more to place in the next tick.
 */
function placeByTurns(
  builders: readonly RemoteBuilder[],
  share: number,
  mostOrders: number,
): Set<RemoteBuilder> {
  const waiting = new Set(builders);
  let placed = 0;
  for (let orders = 0; orders < mostOrders && waiting.size > 0;) {
    const [poorest] = Array.from(waiting).sort((one, other) => one.openCount - other.openCount);
    const job = poorest.next();
    const hasPlace = job && poorest.openCount < share && freePlaces([]) > RESERVED_PLACES;
    const lesser = job && !hasPlace ? poorest.lesserThan(job) : undefined;
    const answer = job && (hasPlace || lesser) ? poorest.place(job) : undefined;
    if (answer === ERR_FULL) break;
    if (answer === undefined) waiting.delete(poorest);
    else orders++;
    if (answer !== OK) continue;
    if (lesser) poorest.withdraw(lesser);
    takePlaces({ name: "remotes" }, ++placed);
  }
  return waiting;
}

export class RemoteMining {
  private readonly scouting = new Scouting();
  /** The homes that mine in this tick, or whose settings have failed. */
  private byName = new Map<string, MiningHome>();
  private context!: MiningContext;
  private workedAt: number | undefined;
  private turns = 0;
  /** The homes whose jobs `getBase` has been asked for since the global reset. */
  private readonly queried = new Set<string>();

  arrive(rooms: readonly OwnRoom[], store: Store, settings: Settings, budget: Budget): void {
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
    this.scouting.look(store, homes, budget);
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
    const { context } = this;
    const recordOf = ({ room }: MiningHome) => context.store.recordOf(room.name);
    const homes = (context.homes as MiningHome[]).filter(
      (home) => recordOf(home).plan !== undefined,
    );
    const allSites = Object.keys(game().constructionSites ?? {}).length;
    const stampOf = (home: MiningHome) => {
      const base = recordOf(home).rest ? "" : tenders.get(home.room.name)?.examined?.revision;
      return home.stampIn(
        context,
        `${base} ${allSites} ${settings.sitesPerRoom} ${!!settings.priority}`,
      );
    };
    const mustOpen = ({ room, builder }: MiningHome) =>
      settings.draw || (this.queried.has(room.name) && !builder?.hasBegun);
    const awake = homes
      .filter((home) => !home.isAtRest(recordOf(home), stampOf(home)) || mustOpen(home))
      .sort((one, other) => one.lastTurn - other.lastTurn);
    if (awake.length === 0) return;

    budget.update();
    // A search is carried to its end before the next begins, since one that is left must be opened anew.
    const due = mayPlan && homes.find((home) => home.needsPlanning(recordOf(home)));
    const wakeBaseOf = ({ room }: MiningHome) => tenders.get(room.name)?.wake(settings, budget);
    if (due) due.plan(context, budget, () => wakeBaseOf(due)?.blueprint);
    const isPlacing = awake.some((home) => recordOf(home).mining?.missing);
    if (isPlacing) budget.reserveOrders(ORDERS_PER_TICK);
    const sites = ownSitesByKey();
    const served = awake.filter((home) =>
      this.serve(home, () => wakeBaseOf(home), sites, settings, budget),
    );
    const builders = served.filter(({ isDue }) => !isDue).map(({ builder }) => builder);
    const share = Math.max(Math.floor(MOST_SITES / homes.length), 1);
    const unfinished = placeByTurns(
      builders.filter(Boolean) as RemoteBuilder[],
      Math.min(settings.sitesPerRoom, share),
      Math.min(budget.takeOrders(), ORDERS_PER_TICK),
    );
    for (const home of served) {
      const isBusy = home.builder && (home.builder.hasActed || unfinished.has(home.builder));
      home.note(recordOf(home), () => (isBusy ? undefined : stampOf(home)));
    }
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

  /** Brings a home's mines and their jobs up to date. False if the budget has not allowed that. */
  private serve(
    home: MiningHome,
    wakeBase: () => RoomBuilder | undefined,
    sites: Map<string, OwnSite>,
    settings: Settings,
    budget: Budget,
  ): boolean {
    const { context } = this;
    let base = wakeBase();
    const takeTurn = () => {
      base ??= wakeBase();
      if (!base) return;
      home.lastTurn = ++this.turns;
      home.check(context, base.blueprint);
      home.guard(() => {
        home.follow(context);
        const prioritizeIn =
          settings.priority && ((name: string) => prioritizeFor(settings, home.room, name));
        const record = context.store.recordOf(home.room.name);
        home.builder?.begin(
          record,
          base as RoomBuilder,
          sites,
          settings.sitesPerRoom,
          prioritizeIn,
        );
        if (settings.draw && home.mines) drawRemotes(home.mines.remotes);
      });
    };
    return budget.turn("mines", takeTurn, { isBehind: !base }) && !!base;
  }
}
