// The names that files give to rooms and plans.

import { type Fields, isObject } from "../input/values";
import { coordinatesOf } from "../model/room-names";
import { withKnownKeys } from "./spelling";

export const ROOM_NAME = /\b[WE]\d{1,4}[NS]\d{1,4}\b/i;

/** A name of the game's form is put in upper case. Any other stays as it is. */
export function nameOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  if (typeof value !== "string" || value === "") return undefined;
  const trimmed = value.trim();
  return ROOM_NAME.exec(trimmed)?.[0] === trimmed ? trimmed.toUpperCase() : value;
}

/** The name that a document gives to its room. One of the game's form goes before a title. */
export function roomNameOf({ room, name, roomName }: Fields): string | undefined {
  const names = [isObject(room) ? withKnownKeys(room).name : room, name, roomName].map(nameOf);
  return names.find((each) => each && coordinatesOf(each)) ?? names.find(Boolean);
}

/** The game's own name in one such as `W1N1` or `shard1/W1N1`. */
export function gameNameOf(name: string | undefined): string | undefined {
  const last = name?.trim().split(/[/:]/).pop();
  return last && coordinatesOf(last) ? last.toUpperCase() : undefined;
}

/**
 * Whether a plan's name ties it to one room: it has the game's form, or one of `rooms` has it.
 * Any other name, such as "my bunker", is a title, and the plan may go with any room.
 */
export function namesARoom(name: string | undefined, rooms: readonly { name?: string }[]): boolean {
  if (name === undefined) return false;
  return coordinatesOf(name) !== undefined || rooms.some((room) => room.name === name);
}
