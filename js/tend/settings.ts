import { readMining } from "../colony/surroundings";
import type { Job } from "../construction/job";
import type { Demolish } from "../construction/ownership";
import { mustBe } from "../errors";
import { isList, isObject, readChoice, readInteger, readOptions } from "../input/values";
import type { MiningOptions } from "../model/colony";
import type { PlanOptions } from "../plan/options";
import type { LiveRoom } from "../game/live-room";

/** `Room` is the game's type of that name, where the bot has its typings. */
export interface TendSettings<Room extends LiveRoom = LiveRoom> {
  /** Milliseconds a tick for planning, over all rooms together. The default is 10. */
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
  /** Show the plan, and mark the blockers. */
  draw?: boolean;
  /** Also plan and build remote mines, in the rooms that the player has seen. */
  remotes?: boolean | Omit<MiningOptions, "taken">;
}

export interface Settings extends Required<Omit<TendSettings, "options" | "priority" | "remotes">> {
  /** The player's function, whose answers are not checked yet. */
  priority: ((job: Job, homeRoom: LiveRoom) => unknown) | undefined;
  remotes: (MiningOptions & { reach: number }) | undefined;
  /** Gives a room's options unchecked, so that a fault in them is one room's trouble. */
  optionsFor: (room: LiveRoom) => unknown;
}

const KEYS: readonly (keyof TendSettings)[] = [
  "cpu",
  "sitesPerRoom",
  "demolish",
  "options",
  "priority",
  "draw",
  "remotes",
];

function readRemoteSettings(given: unknown): Settings["remotes"] {
  if (given === false) return undefined;
  if (given !== true && !isObject(given))
    throw mustBe("remotes", "true, false or {parts, reach, avoid}", given);
  return readMining(
    given === true ? {} : readOptions(given, ["parts", "reach", "avoid"], "remotes"),
  );
}

export function readSettings(given: unknown): Settings {
  const {
    cpu = 10,
    sitesPerRoom = 10,
    demolish,
    options,
    priority,
    draw,
    remotes = false,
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
    remotes: readRemoteSettings(remotes),
    draw: readChoice(draw, "draw", [false, true]),
  };
}
