// The setting `remotes`: scouts, plans and builds every home's mines, after the bases have had their turn.

import type { Job } from "../../construction/job";
import { drawRemotes } from "../../draw/draw-remotes";
import { isObject } from "../../input/values";
import { coordinatesOf } from "../../model/room-names";
import { freePlaces, takePlaces } from "../../game/site-quota";
import { game, log, type OwnRoom, tickNow } from "../../game/host";
import { ERR_FULL, OK } from "../../game/orders";
import type { Settings } from "../settings";
import { RESERVED_PLACES } from "../sharing";
import { messageOf, type RemoteStatus } from "../status";
import type { Store } from "../store";
import { prioritizeFor } from "../priority";
import type { RoomBuilder } from "../room-builder";
import { RemotePlanning, type MiningContext, remotesIn } from "./remote-planning";
import { type OwnSite, RemoteBuilder } from "./remote-builder";
import { Scouting } from "./scouting";

/** The level from which a room can spawn a reserver. */
const FIRST_LEVEL = 3;
/** All homes' remote sites together. The other places are the bases', which cannot take these back. */
const MOST_SITES = 30;
/** Sites placed in a tick, at 0.2 ms each. */
const ORDERS_PER_TICK = 10;

class Home {
  room!: OwnRoom;
  builder: RemoteBuilder | undefined;
  isDue = false;
  open = 0;
  /** A search that threw, and for what. It is tried again after a global reset too. */
  failure: { error: string; wanted: number } | undefined;

  constructor(readonly planning: RemotePlanning) {}

  guard(part: () => void): void {
    try {
      part();
    } catch (error) {
      const message = messageOf(error);
      if (message !== this.failure?.error) log(`${this.room.name} has no remote mines: ${message}`);
      this.failure = { error: message, wanted: this.planning.wanted };
    }
  }

  get status(): RemoteStatus {
    const { remotes, missing = 0, blockers = [] } = this.builder ?? {};
    const facts = {
      sources: remotes?.sources.length ?? 0,
      net: remotes?.net ?? 0,
      missing,
      blockers: [...blockers],
    };
    if (this.failure) return { state: "failed", ...facts, error: this.failure.error };
    return { state: this.isDue ? "planning" : "planned", ...facts };
  }
}

const ownSites = () =>
  Object.values(game().constructionSites ?? {}).filter(
    (site): site is OwnSite => isObject(site) && isObject(site.pos),
  );

/** In a home's own room, the mines' idle sites give their places and their tiles up to the base. */
function sitesInTheWayOf(
  base: RoomBuilder | undefined,
  sites: OwnSite[],
  sitesPerRoom: number,
): OwnSite[] {
  if (!base) return [];
  const idle = sites.filter(({ pos, progress }) => pos.roomName === base.room.name && !progress);
  const places = base.open >= sitesPerRoom ? base.wanted.length : 0;
  return idle.filter(({ pos }, index) => index < places || base.wantsTile(pos));
}

export class RemoteMining {
  private readonly scouting = new Scouting();
  private readonly byName = new Map<string, Home>();
  /** The homes that have a plan in this tick. */
  private present: Home[] = [];
  private context!: MiningContext;
  private builtAt: number | undefined;

  /** Returns the settings under which bases are sited for their mines. */
  arrive(
    homes: readonly OwnRoom[],
    store: Store,
    settings: Settings,
    mining: MiningContext["mining"],
  ): Settings {
    this.context = { store, scouting: this.scouting, homes, mining };
    if (homes.length > 0) this.scouting.look(store, homes, mining.reach);
    const optionsFor: Settings["optionsFor"] = (room) => {
      const options = settings.optionsFor(room) ?? {};
      if (!isObject(options) || !coordinatesOf(room.name)) return options;
      return { world: this.scouting.roomCalled, remotes: mining, ...options };
    };
    return { ...settings, optionsFor };
  }

  /** Gives `cpuMs`, if there are any, to the first home whose remotes are out of date. */
  plan(cpuMs: number): void {
    const { store, homes } = this.context;
    this.present = [];
    for (const room of homes) {
      const middle = coordinatesOf(room.name);
      if (!middle || store.recordOf(room.name).plan === undefined) continue;
      const home = this.byName.get(room.name) ?? new Home(new RemotePlanning(room.name, middle));
      this.byName.set(room.name, home);
      this.present.push(home);
      home.room = room;
      home.guard(() => (home.isDue = home.planning.isDue(this.context)));
      if (home.failure?.wanted !== home.planning.wanted) home.failure = undefined;
    }
    const next =
      cpuMs > 0 ? this.present.find(({ isDue, failure }) => isDue && !failure) : undefined;
    next?.guard(() => {
      // What is replaced must be known, for its sites to be withdrawn.
      this.open(next);
      next.planning.takeTurn(this.context, next.room, cpuMs);
      next.isDue = next.planning.isDue(this.context);
    });
    for (const home of this.present) home.guard(() => this.open(home));
  }

  /** Each next site goes to the home that has the fewest. `bases` have placed theirs. */
  build(bases: readonly RoomBuilder[], settings: Settings): void {
    const { sitesPerRoom, draw } = settings;
    if (this.builtAt === tickNow()) return;
    this.builtAt = tickNow();
    const active = this.present.filter(
      ({ room, isDue }) => !isDue && room.controller.level >= FIRST_LEVEL,
    );
    const sites = ownSites();
    const baseOf = ({ room }: Home) => bases.find((base) => base.room.name === room.name);
    for (const home of this.present) {
      const { builder } = home;
      if (!builder) continue;
      home.guard(() => {
        builder.update(settings.priority && ((name) => prioritizeFor(settings, home.room, name)));
        if (draw) drawRemotes(builder.remotes);
        const own = sites.filter((site) => builder.has(site));
        const displaced = sitesInTheWayOf(baseOf(home), own, sitesPerRoom);
        for (const site of own)
          if (builder.isUnwanted(site) || displaced.includes(site)) site.remove();
        home.open = own.length;
      });
    }
    // A home's own room takes them only while its base wants none, and within its quota.
    const siteFor = (home: Home) => {
      const base = baseOf(home);
      return home.builder?.next(
        base && base.wanted.length === 0 && base.open < sitesPerRoom ? undefined : home.room.name,
      );
    };
    const share = Math.min(sitesPerRoom, Math.max(Math.floor(MOST_SITES / this.present.length), 1));
    let placed = 0;
    for (let orders = 0; orders < ORDERS_PER_TICK; orders++) {
      const [poorest] = active
        .filter((home) => home.open < share && siteFor(home))
        .sort((one, other) => one.open - other.open);
      const site = poorest && siteFor(poorest);
      if (!site || freePlaces([]) <= RESERVED_PLACES) return;
      const answer = poorest.builder?.place(site);
      if (answer === ERR_FULL) return;
      if (answer !== OK) continue;
      poorest.open++;
      const base = baseOf(poorest);
      if (base?.room.name === site.room) base.open++;
      takePlaces({ name: "remotes" }, ++placed);
    }
  }

  jobsOf(name: string): Job[] {
    const home = this.present.find(({ room }) => room.name === name);
    return (home && home.room.controller.level >= FIRST_LEVEL && home.builder?.jobs) || [];
  }

  statusOf(name: string): RemoteStatus | undefined {
    return this.present.find(({ room }) => room.name === name)?.status;
  }

  /** Follows the stored remotes, and withdraws the sites that only the last ones had. */
  private open(home: Home): void {
    const { store } = this.context;
    const { room, builder: old } = home;
    if (old?.packed === store.recordOf(room.name).remotes) return;
    const remotes = remotesIn(store, room.name);
    home.builder =
      remotes && new RemoteBuilder(store.recordOf(room.name).remotes as string, remotes);
    const isWanted = (site: OwnSite) => this.present.some(({ builder }) => builder?.has(site));
    for (const site of old && remotes ? ownSites() : [])
      if (old?.has(site) && !isWanted(site)) site.remove();
  }
}
