import { Blueprint } from "../../construction/blueprint";
import { findBuilds } from "../../construction/builds";
import { Comparison } from "../../construction/comparison";
import { isBulk } from "../../construction/piece";
import { queueOf } from "../../construction/queue";
import { mustBe } from "../../errors";
import { readPartialPlan } from "../../input/plan";
import { readInteger, readOptions } from "../../input/values";
import type { PlanLike } from "../../model/plan";
import type { Site } from "../../model/rules";
import { SERVER_RULES } from "../game-rules";
import { isLiveRoom, type LiveRoom } from "../live-room";
import { plainlyStands } from "../plan-stands";
import { freePlaces, takePlaces } from "../site-quota";
import { readGround, readContents } from "../contents";

export interface NextSitesOptions {
  /** The most sites to return. By default, all that are due and that the game accepts. */
  limit?: number;
}

/** Places that walls, roads and ramparts leave free: the spawns and towers of a room at the top level. */
const RESERVED_PLACES = 9;

/**
 * The construction sites to place now, the most useful first. The game accepts them all in this
 * tick. A room that is not yours has none.
 */
export function nextSites(room: LiveRoom, plan: PlanLike, options?: NextSitesOptions): Site[] {
  if (!isLiveRoom(room)) throw mustBe("room", "a Room of the game", room);
  const { limit = Infinity } = readOptions(options, ["limit"]);
  const most = limit === Infinity ? Infinity : readInteger(limit, "limit", 0);
  const level = room.controller?.my ? room.controller.level : 0;
  if (plainlyStands(room, plan, level)) return [];
  const data = readPartialPlan(plan);
  if (level === 0) return [];

  const ground = readGround(room);
  const blueprint = new Blueprint(ground, data);
  const comparison = new Comparison(readContents(room, ground), blueprint, { rules: SERVER_RULES });
  const { wanted } = queueOf(comparison, {
    builds: findBuilds(comparison).builds,
    demolitions: [],
  });
  const free = freePlaces([room]);
  const sites: Site[] = [];
  for (const { x, y, structureType } of wanted) {
    const places = isBulk(structureType) ? free - RESERVED_PLACES : free;
    if (sites.length < Math.min(most, places)) sites.push({ x, y, structureType });
  }
  takePlaces(room, sites.length);
  return sites;
}
