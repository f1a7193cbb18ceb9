// The setting `remotes`: scouts, plans and builds every home's mines, after the bases have had their turn.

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
import { Prospector, type Realm, remotesIn } from "./prospector";
import { type OwnSite, Roadworks } from "./roadworks";
import { Scouting } from "./scouting";

/** From here on a room can spawn a reserver. */
const FIRST_LEVEL = 3;
/** All homes' remote sites together. The other places are the bases', which cannot take these back. */
const MOST_SITES = 30;
/** Sites placed in a tick, at 0.2 ms each. */
const ORDERS_A_TICK = 10;

class Colony {
  room!: OwnRoom;
  roadworks: Roadworks | undefined;
  isDue = false;
  open = 0;
  /** A search that threw, and for what. It is tried again after a global reset too. */
  failure: { error: string; wanted: number } | undefined;

  constructor(readonly prospector: Prospector) {}

  guard(part: () => void): void {
    try {
      part();
    } catch (error) {
      const message = messageOf(error);
      if (message !== this.failure?.error) log(`${this.room.name} has no remote mines: ${message}`);
      this.failure = { error: message, wanted: this.prospector.wanted };
    }
  }

  get status(): RemoteStatus {
    const { remotes, missing = 0, blockers = [] } = this.roadworks ?? {};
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

export class Colonies {
  private readonly scouting = new Scouting();
  private readonly byName = new Map<string, Colony>();
  /** Those that have a plan in this tick. */
  private present: Colony[] = [];
  private realm!: Realm;
  private builtAt: number | undefined;

  /** Returns the settings under which bases are sited for their mines. */
  arrive(
    homes: readonly OwnRoom[],
    store: Store,
    settings: Settings,
    mining: Realm["mining"],
  ): Settings {
    this.realm = { store, scouting: this.scouting, homes, mining };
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
    const { store, homes } = this.realm;
    this.present = [];
    for (const room of homes) {
      const middle = coordinatesOf(room.name);
      if (!middle || store.recordOf(room.name).plan === undefined) continue;
      const colony = this.byName.get(room.name) ?? new Colony(new Prospector(room.name, middle));
      this.byName.set(room.name, colony);
      this.present.push(colony);
      colony.room = room;
      colony.guard(() => (colony.isDue = colony.prospector.isDue(this.realm)));
      if (colony.failure?.wanted !== colony.prospector.wanted) colony.failure = undefined;
    }
    const next =
      cpuMs > 0 ? this.present.find(({ isDue, failure }) => isDue && !failure) : undefined;
    next?.guard(() => {
      // What is replaced must be known, for its sites to be withdrawn.
      this.open(next);
      next.prospector.takeTurn(this.realm, next.room, cpuMs);
      next.isDue = next.prospector.isDue(this.realm);
    });
    for (const colony of this.present) colony.guard(() => this.open(colony));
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
    const baseOf = ({ room }: Colony) => bases.find((base) => base.room.name === room.name);
    for (const colony of this.present) {
      const { roadworks } = colony;
      if (!roadworks) continue;
      colony.guard(() => {
        roadworks.visit(
          settings.priority && ((name) => prioritizeFor(settings, colony.room, name)),
        );
        if (draw) drawRemotes(roadworks.remotes);
        const own = sites.filter((site) => roadworks.has(site));
        const displaced = sitesInTheWayOf(baseOf(colony), own, sitesPerRoom);
        for (const site of own)
          if (roadworks.isUnwanted(site) || displaced.includes(site)) site.remove();
        colony.open = own.length;
      });
    }
    // A home's own room takes them only while its base wants none, and within its quota.
    const siteFor = (colony: Colony) => {
      const base = baseOf(colony);
      return colony.roadworks?.next(
        base && base.wanted.length === 0 && base.open < sitesPerRoom ? undefined : colony.room.name,
      );
    };
    const share = Math.min(sitesPerRoom, Math.max(Math.floor(MOST_SITES / this.present.length), 1));
    let placed = 0;
    for (let orders = 0; orders < ORDERS_A_TICK; orders++) {
      const [poorest] = active
        .filter((colony) => colony.open < share && siteFor(colony))
        .sort((one, other) => one.open - other.open);
      const site = poorest && siteFor(poorest);
      if (!site || freePlaces([]) <= RESERVED_PLACES) return;
      const answer = poorest.roadworks?.place(site);
      if (answer === ERR_FULL) return;
      if (answer !== OK) continue;
      poorest.open++;
      const base = baseOf(poorest);
      if (base?.room.name === site.room) base.open++;
      takePlaces({ name: "remotes" }, ++placed);
    }
  }

  statusOf(name: string): RemoteStatus | undefined {
    return this.present.find(({ room }) => room.name === name)?.status;
  }

  /** Follows the stored remotes, and withdraws the sites that only the last ones had. */
  private open(colony: Colony): void {
    const { store } = this.realm;
    const { room, roadworks: old } = colony;
    if (old?.packed === store.recordOf(room.name).remotes) return;
    const remotes = remotesIn(store, room.name);
    colony.roadworks =
      remotes && new Roadworks(store.recordOf(room.name).remotes as string, remotes);
    const isWanted = (site: OwnSite) => this.present.some(({ roadworks }) => roadworks?.has(site));
    for (const site of old && remotes ? ownSites() : [])
      if (old?.has(site) && !isWanted(site)) site.remove();
  }
}
