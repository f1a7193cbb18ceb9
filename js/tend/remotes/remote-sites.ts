// The construction sites that were placed for mines. The game lists them also where no creep is.

import { game } from "../../game/host";
import type { LiveStructure } from "../../game/live-room";
import type { Position } from "../../model/geometry";
import type { RoomRecord } from "../store";
import { remoteKeyOf } from "./mines";

export interface OwnSite extends LiveStructure {
  readonly pos: Readonly<Position> & { readonly roomName?: string };
  remove(): unknown;
}

/** The player's sites, by the key of what they build. */
export function ownSitesByKey(): Map<string, OwnSite> {
  const sites = new Map<string, OwnSite>();
  for (const site of Object.values(game().constructionSites ?? {}) as OwnSite[]) {
    const { structureType, pos } = site;
    if (pos)
      sites.set(remoteKeyOf({ room: pos.roomName ?? "", x: pos.x, y: pos.y, structureType }), site);
  }
  return sites;
}

/** Withdraws those of the record's sites that are not `wanted`, unless work on them has begun. Gives the others. */
export function keepSites(
  record: RoomRecord,
  sites: ReadonlyMap<string, OwnSite>,
  isWanted: (key: string, site: OwnSite) => boolean,
): Map<string, OwnSite> {
  const kept = new Map<string, OwnSite>();
  // A key stays until its site is gone, since the order to remove it may get lost.
  record.remoteSites = record.remoteSites?.filter((key) => sites.has(key));
  for (const key of record.remoteSites ?? []) {
    const site = sites.get(key) as OwnSite;
    if (site.progress || isWanted(key, site)) kept.set(key, site);
    else site.remove();
  }
  return kept;
}
