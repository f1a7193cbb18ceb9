// The options of `planRoom`, as flags.
import { type Command, InvalidArgumentError } from "commander";
import { readMining } from "../colony/surroundings";
import { readPlan } from "../entries/formats";
import type { BuildingsLike, PlanOptions, Position, SavedBase, Stamp } from "../entries/index";
import { textOf } from "../formats/content";
import { parseJson } from "../formats/json";
import { isObject } from "../input/values";
import { STRUCTURE_TYPES, type StructureType } from "../model/facts";
import { FIGURE_NAMES } from "../model/figures";
import { readPlanOptions } from "../plan/options";
import { attempt, UsageError } from "./errors";
import {
  parseNumber,
  parseNumbersByName,
  parsePair,
  parsePosition,
  parseTiles,
  repeated,
} from "./flags";
import { readInput } from "./input";

type Pin = { type: StructureType; position: Position };

export interface PlanFlags extends Omit<
  PlanOptions,
  "keep" | "standing" | "stamps" | "clock" | "world" | "remotes"
> {
  keep?: boolean;
  standing?: boolean;
  remotes?: boolean;
  parts?: number;
  reach?: number;
  pin?: Pin[];
  /** Each stamp is "fastFiller" or the name of a file. */
  stamps?: string[];
}

const isWord = (text: string) => /^[a-z]/i.test(text);

function parsePin(text: string): Pin {
  const [name, tile] = parsePair(text);
  const type = STRUCTURE_TYPES.find((known) => known === name);
  if (!type) throw new InvalidArgumentError(`The types are ${STRUCTURE_TYPES.join(", ")}.`);
  return { type, position: parsePosition(tile) };
}

/** Adds the planning flags that make sense for any room. */
export function addSearchFlags(command: Command, effort: "quick" | "normal"): void {
  command
    .optionsGroup("Planning:")
    .option(
      "--effort <effort>",
      "quick, normal, thorough or a number of work units",
      (text): string | number => (isWord(text) ? text : parseNumber(text)),
      effort,
    )
    .option("--seed <n>", "another seed explores other candidates", parseNumber)
    .option(
      "--priorities <figure=weight,...>",
      `how much each of ${FIGURE_NAMES.join(", ")} and remotes matters; 1 by default`,
      parseNumbersByName,
    )
    .option(
      "--enclose <what>",
      "controller, sources, mineral or tiles to take inside the perimeter; repeatable",
      repeated<unknown>((text) => (isWord(text) ? text.split(",") : parseTiles(text))),
    )
    .option(
      "--stamps <stamp>",
      "fastFiller, a bunker as any planner saved it, or JSON blocks {buildings, fillers}; repeatable",
      repeated(String),
    )
    .option("--nuke-spacing", "no nuke hits two spawns")
    .option("--walls", "constructed walls where no defender needs to stand")
    .option("--exit-roads", "a road to the exits of each side")
    .option("--key-ramparts", "a rampart on each spawn and tower, the storage and the terminal")
    .option("--fortify", "for war: the controller inside, a second layer, and key ramparts")
    .option("--source-extensions", "extensions beside the miners, who fill them")
    .option("--limits <type=count,...>", "structure counts of a modded server", parseNumbersByName);
}

export function addRemoteFlags(command: Command, help: string): void {
  command
    .optionsGroup("Remote mines:")
    .option("--remotes", help)
    .option(
      "--parts <n>",
      "the spawn time to spend on them, as body parts alive (default: 300)",
      parseNumber,
    )
    .option("--reach <n>", "how many rooms away they may be (default: 2)", parseNumber);
}

/** The checked options for remote mines, or undefined without --remotes. */
export function remoteOptionsOf({ remotes, parts, reach }: PlanFlags) {
  if (remotes) return readMining({ parts, reach });
  if ((parts ?? reach) !== undefined) throw new UsageError("--parts and --reach need --remotes");
  return undefined;
}

/** Adds all planning flags, also those that name tiles of one room. */
export function addPlanFlags(command: Command): void {
  addSearchFlags(command, "normal");
  command
    .option("--keep", "keep the structures that are in the files or on the server")
    .option("--standing", "reuse those structures where that pays")
    .option("--pin <type=x,y>", "keep one structure; repeatable", repeated(parsePin))
    .option("--anchor <x,y>", "where the storage goes", parsePosition)
    .option("--avoid <tiles>", "X,Y or L,T,R,B to leave empty; repeatable", repeated(parseTiles));
  addExitsFlag(command);
}

export function addExitsFlag(command: Command): void {
  const help = "X,Y or L,T,R,B that attackers come from; repeatable (default: every exit)";
  command.option("--exits <tiles>", help, repeated(parseTiles));
}

type FileStamp = Stamp | SavedBase;

/** The stamps in a file of our own, which may have negative coordinates and fillers, unlike a plan. */
function stampsIn(text: string): FileStamp[] | undefined {
  try {
    const items = [parseJson(text)].flat();
    const isStamp = (item: unknown) =>
      isObject(item) && Object.keys(item).every((key) => key === "buildings" || key === "fillers");
    return items.every(isStamp) ? (items as FileStamp[]) : undefined;
  } catch {
    return undefined;
  }
}

async function readStamps(names: string[]): Promise<("fastFiller" | FileStamp)[]> {
  const stamps: ("fastFiller" | FileStamp)[] = [];
  for (const name of names) {
    if (name === "fastFiller") stamps.push(name);
    else {
      const content = await readInput(name);
      stamps.push(
        ...attempt(`read ${name}`, () => stampsIn(textOf(content)) ?? [readPlan(content)]),
      );
    }
  }
  return stamps;
}

/** The checked options of `planRoom`. `found` gives the structures for --keep and --standing. */
export async function planOptionsOf(
  flags: PlanFlags,
  found: () => BuildingsLike = () => ({}),
): Promise<PlanOptions> {
  const { effort, seed, priorities, avoid, anchor, exits, enclose, nukeSpacing, walls } = flags;
  const { exitRoads, keyRamparts, fortify, sourceExtensions } = flags;
  const keep = { ...(flags.keep && found()) };
  for (const { type, position } of flags.pin ?? []) keep[type] = [...(keep[type] ?? []), position];
  const options = {
    ...{ effort, seed, priorities, avoid, anchor, exits, enclose, nukeSpacing, walls, keep },
    ...{ exitRoads, keyRamparts, fortify, sourceExtensions },
    standing: flags.standing ? found() : undefined,
    limits: flags.limits,
    stamps: await readStamps(flags.stamps ?? []),
  };
  // A survey would otherwise blame each of its rooms for one wrong flag.
  readPlanOptions(options);
  return options;
}
