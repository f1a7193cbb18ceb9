import { readMining } from "../colony/surroundings";
import type { Job } from "../construction/job";
import type { Demolish } from "../construction/ownership";
import { mustBe } from "../errors";
import { readList } from "../input/lists";
import { isList, isObject, readChoice, readInteger, readOptions } from "../input/values";
import type { MiningOptions } from "../model/colony";
import type { PlanOptions } from "../plan/options";
import type { LiveRoom } from "../game/live-room";

export interface RemoteSettings extends Omit<MiningOptions, "taken"> {
  /** The number of mines to build, in their order. Without it, a mine is built once it is harvested. */
  open?: number;
}

/** A home's settings for its mines, checked. */
export interface Mining {
  options: ReturnType<typeof readMining>;
  /** A text that changes with `options`. */
  stamp: string;
  open: number | undefined;
}

/** `Room` is the game's type of that name, where the bot has its typings. */
export interface TendSettings<Room extends LiveRoom = LiveRoom> {
  /** Milliseconds a tick for all that `tendRooms` does, over all rooms together. The default is 10. */
  cpu?: number;
  /** The most construction sites open in a room at once. The default is 10. */
  sitesPerRoom?: number;
  /**
   * What may be destroyed where it is in the way: nothing, what another player left (the default),
   * or also the player's own.
   */
  demolish?: Demolish;
  /** `planRoom`'s options, or a function from the room to them. */
  options?: PlanOptions | ((room: Room) => PlanOptions | undefined);
  /** Overrules the order of jobs: higher goes first, and `null` holds a job back. */
  priority?: (job: Job, homeRoom: Room) => number | null;
  /** The names of the players whose creeps are no attackers. */
  allies?: readonly string[];
  /** Show the plan, and mark the blockers. */
  draw?: boolean;
  /** Also plan and build remote mines, in the rooms that the player has seen. A function gives each home's. */
  remotes?: boolean | RemoteSettings | ((homeRoom: Room) => boolean | RemoteSettings | undefined);
}

export interface Settings extends Required<Omit<TendSettings, "options" | "priority" | "remotes">> {
  /** The player's function, whose answers are not checked yet. */
  priority: ((job: Job, homeRoom: LiveRoom) => unknown) | undefined;
  /** Gives a home's settings for its mines, if it has any. It throws where the player's function is at fault. */
  miningFor: ((room: LiveRoom) => Mining | undefined) | undefined;
  /** Gives a room's options unchecked, so that a fault in them is one room's trouble. */
  optionsFor: (room: LiveRoom) => unknown;
}

const KEYS: readonly (keyof TendSettings)[] = [
  "cpu",
  "sitesPerRoom",
  "demolish",
  "options",
  "priority",
  "allies",
  "draw",
  "remotes",
];

function readRemoteSettings(given: unknown): Mining | undefined {
  if (given === false || given == null) return undefined;
  if (given !== true && !isObject(given))
    throw mustBe(
      "remotes",
      "true, false, {parts, reach, avoid, open} or a function that gives one",
      given,
    );
  const { open, ...rest } =
    given === true
      ? { open: undefined }
      : readOptions(given, ["parts", "reach", "avoid", "open"], "remotes");
  const isNumber = open !== undefined && open !== Infinity;
  const options = readMining(rest);
  return {
    options,
    stamp: Object.values(options).join(" "),
    open: isNumber ? readInteger(open, "open", 0) : open,
  };
}

function readName(given: unknown, name: string): string {
  if (typeof given !== "string") throw mustBe(name, "a player's name", given);
  return given;
}

function readMiningFor(given: unknown): Settings["miningFor"] {
  if (typeof given === "function")
    return (room) => readRemoteSettings((given as (room: LiveRoom) => unknown)(room));
  const mining = readRemoteSettings(given);
  return mining && (() => mining);
}

export function readSettings(given: unknown): Settings {
  const {
    cpu = 10,
    sitesPerRoom = 10,
    demolish,
    options,
    priority,
    allies = [],
    draw,
    remotes,
  } = readOptions(given, KEYS, "settings");
  if (typeof cpu !== "number" || !(cpu >= 0)) throw mustBe("cpu", "a number of 0 or more", cpu);
  const isFunction = typeof options === "function";
  if (options !== undefined && !isFunction && (!isObject(options) || isList(options))) {
    throw mustBe("options", "planRoom's options, or a function from a room to them", options);
  }
  if (priority !== undefined && typeof priority !== "function")
    throw mustBe(
      "priority",
      "a function from a job and its home room to a number or null",
      priority,
    );
  return {
    cpu,
    priority: priority as Settings["priority"],
    sitesPerRoom:
      sitesPerRoom === Infinity ? Infinity : readInteger(sitesPerRoom, "sitesPerRoom", 0),
    demolish: readChoice<Demolish>(demolish, "demolish", ["foreign", "none", "all"]),
    optionsFor: isFunction ? (options as Settings["optionsFor"]) : () => options,
    miningFor: readMiningFor(remotes),
    allies: readList(allies, "allies", "players' names", readName),
    draw: readChoice(draw, "draw", [false, true]),
  };
}
