// The setting `remotes`: scouts, plans and builds every home's mines, after the bases have had their turn.

import type { Blueprint } from "../../construction/blueprint";
import type { Job } from "../../construction/job";
import { drawRemotes } from "../../draw/draw-remotes";
import { type OwnRoom, tickNow } from "../../game/host";
import { ERR_FULL, OK } from "../../game/orders";
import { freePlaces, takePlaces } from "../../game/site-quota";
import { isObject } from "../../input/values";
import { coordinatesOf } from "../../model/room-names";
import { prioritizeFor } from "../priority";
import type { RoomBuilder } from "../room-builder";
import type { Settings } from "../settings";
import { RESERVED_PLACES } from "../sharing";
import type { RemoteStatus } from "../status";
import type { Store } from "../store";
import { plainJobOf } from "./mine-jobs";
import type { Mines } from "./mines";
import { MiningHome } from "./mining-home";
import type { RemoteBuilder } from "./remote-builder";
import type { MiningContext } from "./remote-planning";
import { keepSites, ownSitesByKey } from "./remote-sites";
import { Scouting } from "./scouting";

/** All homes' remote sites together. The other places are the bases', which cannot take these back. */
const MOST_SITES = 30;
/** Sites placed in a tick, at 0.2 ms each. */
const ORDERS_PER_TICK = 10;

/** Withdraws the idle sites of the homes that no longer mine, or are lost. */
export function withdrawLeftSites(store: Store, mining: RemoteMining | undefined): void {
  for (const name of store.namesWith("remoteSites")) {
    const record = mining?.isMining(name) ? undefined : store.recordOf(name);
    if (record?.remoteSites?.length) keepSites(record, ownSitesByKey(), () => false);
  }
}

/** Each next site goes to the home that has the fewest. One that has its `share` trades a lesser site for it. */
function placeByTurns(builders: readonly RemoteBuilder[], share: number): void {
  const waiting = new Set(builders);
  let placed = 0;
  for (let orders = 0; orders < ORDERS_PER_TICK && waiting.size > 0;) {
    const [poorest] = Array.from(waiting).sort((one, other) => one.openCount - other.openCount);
    const job = poorest.next();
    const hasPlace = job && poorest.openCount < share && freePlaces([]) > RESERVED_PLACES;
    const lesser = job && !hasPlace ? poorest.lesserThan(job) : undefined;
    const answer = job && (hasPlace || lesser) ? poorest.place(job) : undefined;
    if (answer === ERR_FULL) return;
    if (answer === undefined) waiting.delete(poorest);
    else orders++;
    if (answer !== OK) continue;
    if (lesser) poorest.withdraw(lesser);
    takePlaces({ name: "remotes" }, ++placed);
  }
}

export class RemoteMining {
  private readonly scouting = new Scouting();
  /** The homes that mine in this tick, or whose settings have failed. */
  private byName = new Map<string, MiningHome>();
  /** Those that have settings and a plan. */
  private present: MiningHome[] = [];
  private context!: MiningContext;
  private builtAt: number | undefined;

  /** Returns the settings under which bases are sited for their mines. */
  arrive(rooms: readonly OwnRoom[], store: Store, settings: Settings): Settings {
    const known = this.byName;
    this.byName = new Map();
    for (const room of rooms) {
      const middle = coordinatesOf(room.name);
      const home = middle && (known.get(room.name) ?? new MiningHome(room.name, middle));
      if (home && settings.miningFor && home.arrive(room, settings.miningFor))
        this.byName.set(room.name, home);
    }
    const homes = Array.from(this.byName.values()).filter(({ mining }) => mining);
    this.context = { store, scouting: this.scouting, homes };
    this.scouting.look(store, homes);
    const optionsFor: Settings["optionsFor"] = (room) => {
      const options = settings.optionsFor(room) ?? {};
      const remotes = this.byName.get(room.name)?.mining?.options;
      if (!isObject(options) || !remotes) return options;
      return { world: this.scouting.roomCalled, remotes, ...options };
    };
    return { ...settings, optionsFor };
  }

  /** Gives `cpuMs`, if there are any, to the first home whose remotes are out of date. */
  plan(blueprintOf: (name: string) => Blueprint | undefined, cpuMs: number): void {
    const { context } = this;
    this.present = [];
    for (const home of Array.from(this.byName.values())) {
      home.blueprint = blueprintOf(home.room.name);
      if (!home.mining || !home.blueprint) continue;
      this.present.push(home);
      home.check(context);
    }
    if (cpuMs > 0) this.present.find(({ needsTurn }) => needsTurn)?.plan(context, cpuMs);
    for (const home of this.present) home.guard(() => home.follow(context));
  }

  /** `bases` have placed their sites. */
  build(bases: readonly RoomBuilder[], settings: Settings): void {
    if (this.builtAt === tickNow() || this.present.length === 0) return;
    this.builtAt = tickNow();
    const { sitesPerRoom, draw, priority } = settings;
    const sites = ownSitesByKey();
    const placing: RemoteBuilder[] = [];
    for (const home of this.present) {
      const { builder, mines, room } = home;
      const base = bases.find((each) => each.room.name === room.name);
      if (!builder || !mines || !base) continue;
      home.guard(() => {
        const prioritizeIn = priority && ((name: string) => prioritizeFor(settings, room, name));
        const record = this.context.store.recordOf(room.name);
        builder.begin(record, base, sites, sitesPerRoom, prioritizeIn);
        if (draw) drawRemotes(mines.remotes);
        if (!home.isDue) placing.push(builder);
      });
    }
    const share = Math.max(Math.floor(MOST_SITES / this.present.length), 1);
    placeByTurns(placing, Math.min(sitesPerRoom, share));
  }

  isMining(name: string): boolean {
    return this.byName.has(name);
  }

  minesOf(name: string): Mines | undefined {
    return this.homeCalled(name)?.mines;
  }

  jobsOf(name: string): Job[] {
    const { due = [], waiting = [] } = this.homeCalled(name)?.builder?.found ?? {};
    return [...due, ...waiting].map(plainJobOf);
  }

  statusOf(name: string): RemoteStatus | undefined {
    const home = this.byName.get(name);
    return home && (home.blueprint || !home.mining) ? home.statusIn(this.context) : undefined;
  }

  private homeCalled(name: string): MiningHome | undefined {
    return this.present.find(({ room }) => room.name === name);
  }
}
