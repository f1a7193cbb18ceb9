// The game's globals, as far as `tendRooms` uses them.

import type { VisualLike } from "../draw/visual";
import { invalid } from "../errors";
import { type Fields, isObject } from "../input/values";
import type { LiveRoom } from "./live-room";

/** A `Room` that the player owns. */
export interface OwnRoom extends LiveRoom {
  readonly controller: NonNullable<LiveRoom["controller"]>;
  readonly memory?: unknown;
  readonly energyAvailable: number;
  readonly energyCapacityAvailable: number;
  getPositionAt(x: number, y: number): object;
  readonly visual: VisualLike & { export?(): string | undefined; import?(data: string): unknown };
}

interface GameLike {
  readonly time?: number;
  readonly rooms: Readonly<Record<string, LiveRoom | undefined>>;
  readonly constructionSites?: Readonly<Record<string, unknown>>;
  readonly cpu?: { readonly bucket?: number; readonly tickLimit?: number };
}

declare const Game: GameLike | undefined;
declare const Memory: unknown;
declare const console: { log(line: string): void };

export function game(): GameLike {
  if (typeof Game !== "undefined") return Game;
  throw invalid("there is no Game: tendRooms runs only in a bot's loop");
}

export function memory(): Fields {
  if (typeof Memory !== "undefined" && isObject(Memory)) return Memory;
  throw invalid("there is no Memory: the plans of tendRooms are kept inside the game");
}

export const tickNow = (): number => game().time ?? 0;

export function roomInSight(name: string): LiveRoom | undefined {
  return typeof Game !== "undefined" && Object.prototype.hasOwnProperty.call(Game.rooms, name)
    ? Game.rooms[name]
    : undefined;
}

export const roomsInSight = () => Object.values(game().rooms) as LiveRoom[];

export function ownRooms(): OwnRoom[] {
  return roomsInSight().filter((room): room is OwnRoom => !!room?.controller?.my);
}

/** Some servers show the console as HTML and others escape it, so tags are made harmless for both. */
export function log(line: string): void {
  console.log(`screeps-bastion: ${line}`.replace(/</g, "\u2039").replace(/>/g, "\u203a"));
}
