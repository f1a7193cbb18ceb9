// Finds the room of a plan that came without one.

import type { FilePlan, FileRoom } from "../../formats";
import { coordinatesOf } from "../../model/room-names";
import { sitesOf, suitsRoom } from "../document/design";

/** Whether the room's name allows it: a layout may be called anything, and a text map nothing. */
export function mayBeFor({ name }: FilePlan, room: FileRoom): boolean {
  return (
    name === undefined || room.name === undefined || name === room.name || !coordinatesOf(name)
  );
}

/** The index of the room of its name, or else of the first room whose ground suits all its structures. */
export function homeAmong(rooms: readonly FileRoom[], plan: FilePlan): number {
  const sites = sitesOf(plan);
  const suits = (room: FileRoom) => sites.every((site) => suitsRoom(site, room));
  const named = rooms.filter(({ name }) => name !== undefined && name === plan.name);
  const home =
    named.find(suits) ?? named[0] ?? rooms.find((room) => mayBeFor(plan, room) && suits(room));
  return home ? rooms.indexOf(home) : -1;
}
