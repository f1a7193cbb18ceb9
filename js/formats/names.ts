// The names that files give to rooms and plans.

import { coordinatesOf } from "../model/room-names";

export const ROOM_NAME = /\b[WE]\d{1,4}[NS]\d{1,4}\b/i;

/** A name of the game's form is put in upper case. Any other stays as it is. */
export function nameOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  if (typeof value !== "string" || value === "") return undefined;
  const trimmed = value.trim();
  return ROOM_NAME.exec(trimmed)?.[0] === trimmed ? trimmed.toUpperCase() : value;
}

/**
 * Whether a plan's name ties it to one room: it has the game's form, or one of `rooms` has it.
 * Any other name, such as "my bunker", is a title, and the plan may go with any room.
 */
export function namesARoom(name: string | undefined, rooms: readonly { name?: string }[]): boolean {
  if (name === undefined) return false;
  return coordinatesOf(name) !== undefined || rooms.some((room) => room.name === name);
}
