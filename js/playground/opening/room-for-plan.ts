// Finds the room of a plan that came without one.

import type { FilePlan, FileRoom } from "../../formats";
import { namesARoom } from "../../formats/names";
import { sitesOf, suitsRoom } from "../document/design";

/** Whether the names allow the pair. A room without a name, as from a text map, may be any room. */
export function mayBeFor({ name }: FilePlan, room: FileRoom): boolean {
  return room.name === undefined || name === room.name || !namesARoom(name, [room]);
}

/** The index of the room that the plan names, or else of the first whose terrain suits it, or -1. */
export function indexOfRoomFor(rooms: readonly FileRoom[], plan: FilePlan): number {
  const sites = sitesOf(plan);
  const suits = (room: FileRoom) => sites.every((site) => suitsRoom(site, room));
  const named = rooms.filter(({ name }) => name !== undefined && name === plan.name);
  const match =
    named.find(suits) ?? named[0] ?? rooms.find((room) => mayBeFor(plan, room) && suits(room));
  return match ? rooms.indexOf(match) : -1;
}
