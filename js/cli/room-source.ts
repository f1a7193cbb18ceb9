// Finds the one room that a command works on, in files or on a server.
import type { Command } from "commander";
import {
  type FilePlan,
  type FileRoom,
  type FileWorldRoom,
  findPlan,
  readWorld,
  type RoomScan,
  scanRooms,
} from "../entries/formats";
import { BastionError, type BuildingsLike, type Position } from "../entries/index";
import { namesARoom } from "../formats/names";
import { UsageError } from "./errors";
import { integerFrom, parsePosition, repeated } from "./flags";
import { labelOf, readInputs } from "./input";
import { parseServer, Server } from "./server";
import { report } from "./terminal";

export interface RoomFlags {
  room?: string;
  server?: URL;
  shard?: string;
  timeout: number;
  controller?: Position;
  source?: Position[];
  mineral?: Position;
}

const SERVER_FLAGS = ["shard", "controller", "source", "mineral"] as const;
const NAMES_SHOWN = 5;

export function addRoomFlags(command: Command): void {
  command
    .argument("[files...]", "files in any supported format; - is standard input")
    .optionsGroup("Room:")
    .option("-r, --room <name>", "the room, where there are several")
    .option(
      "--server <url>",
      "read it from a server, with any SCREEPS_TOKEN and SCREEPS_SERVER_PASSWORD",
      parseServer,
    )
    .option("--shard <name>", "the shard on that server")
    .option("--timeout <seconds>", "how long to wait for an answer", integerFrom(1, 3600), 15)
    .option("--controller <x,y>", "for a server that gives only terrain", parsePosition)
    .option("--source <x,y>", "likewise; repeatable", repeated(parsePosition))
    .option("--mineral <x,y>", "likewise", parsePosition);
}

/** The reply that the server would give for the objects that the flags name. */
function objectsOf({ controller, source = [], mineral }: RoomFlags, room: string) {
  const objects = Object.entries({ controller: [controller], source, mineral: [mineral] }).flatMap(
    ([type, tiles]) => tiles.flatMap((tile) => (tile ? [{ room, type, ...tile }] : [])),
  );
  return objects.length > 0 ? JSON.stringify({ ok: 1, objects }) : undefined;
}

async function download(url: URL, flags: RoomFlags): Promise<string[]> {
  if (flags.room === undefined) throw new UsageError("--server needs --room NAME");
  const room = flags.room.replace(/^[ew]\d+[ns]\d+$/i, (name) => name.toUpperCase());
  const query = { room, ...(flags.shard !== undefined && { shard: flags.shard }) };
  const server = new Server(url, flags.timeout);
  const terrain = await server.get("room-terrain", { ...query, encoded: "1" });
  // xxscreeps answers for a room that it lacks as any server does for a route that it lacks.
  if (terrain === undefined) {
    throw new UsageError(`${url.origin}: no such room as ${room}, or no room-terrain route at all`);
  }
  const objects = objectsOf(flags, room) ?? (await server.get("room-objects", query));
  if (objects === undefined) {
    throw new UsageError(
      `${url.origin} gives terrain but has no room-objects route; add --controller X,Y, ` +
        "--source X,Y and --mineral X,Y, or read the server's db.json instead",
    );
  }
  return [terrain, objects];
}

/** The contents of a command's files, and the server's replies. */
export class Inputs {
  private constructor(
    private readonly label: string,
    private readonly contents: (Buffer | string)[],
  ) {}

  static async read(files: string[], flags: Partial<RoomFlags> = {}): Promise<Inputs> {
    const { server } = flags;
    const stray = SERVER_FLAGS.find((flag) => flags[flag] !== undefined);
    if (!server && stray) throw new UsageError(`--${stray} needs --server URL`);
    if (!server && files.length === 0) {
      throw new UsageError("name a file, or - for standard input, or use --server");
    }
    const contents = await readInputs(files);
    const replies = server ? await download(server, flags as RoomFlags) : [];
    const labels = [...files.map(labelOf), ...(server ? [server.origin] : [])];
    return new Inputs(labels.join(", "), [...contents, ...replies]);
  }

  scan(): RoomScan {
    const scan = this.withLabel(() => scanRooms(...this.contents));
    if (scan.rooms.length + scan.problems.length > 0) return scan;
    throw new UsageError(`${this.label}: there is no room with a controller and a source`);
  }

  /** The rooms as a world, for --remotes. */
  world(): FileWorldRoom[] {
    const world = this.withLabel(() => readWorld(...this.contents));
    if (world.length > 1) return world;
    throw new UsageError(
      `${this.label}: --remotes needs the rooms around, with names such as W1N1; add a file that has them`,
    );
  }

  /** The room called `wanted`, or the only one, or else the one called `hint`. */
  room(wanted: string | undefined, hint?: string): FileRoom {
    const { rooms, problems } = this.scan();
    const all = [...rooms, ...problems];
    const called = (name?: string) =>
      all.find((room) => name !== undefined && room.name === name) ??
      all.find((room) => name !== undefined && room.name?.toUpperCase() === name.toUpperCase());
    const only = all.length === 1 ? all[0] : undefined;
    const chosen =
      wanted === undefined
        ? (only ?? called(hint) ?? (rooms.length === 0 ? problems[0] : undefined))
        : (called(wanted) ?? (only && only.name === undefined && { ...only, name: wanted }));
    if (chosen && "message" in chosen) throw new UsageError(`${this.label}: ${chosen.message}`);
    if (chosen) return chosen;

    const names = all.slice(0, NAMES_SHOWN).map(({ name }) => name ?? "(no name)");
    const list = `${names.join(", ")}${all.length > NAMES_SHOWN ? ", ..." : ""}`;
    throw new UsageError(
      wanted === undefined
        ? `${this.label}: there are ${all.length} rooms; choose one with --room: ${list}`
        : `${this.label}: no claimable room is called ${wanted}; there are ${list}`,
    );
  }

  /** The first plan, named after any room that its file holds. */
  plan(): FilePlan | undefined {
    for (const content of this.contents) {
      const plan = this.withLabel(() => findPlan(content));
      if (plan) return { ...plan, name: plan.name ?? scanRooms(content).rooms[0]?.name };
    }
    return undefined;
  }

  /** The structures for --keep and --standing: what stands in the room, or else a plan that names no room. */
  structuresOf(room: FileRoom): BuildingsLike {
    const { structures, mineral } = room;
    if (structures) {
      // An extractor on the thorium of a seasonal world is no part of the base.
      const isOnMineral = ({ x, y }: Position) => x === mineral?.x && y === mineral.y;
      return { ...structures, extractor: structures.extractor.filter(isOnMineral) };
    }
    const plan = this.plan();
    const { rooms, problems } = this.scan();
    if (plan && !namesARoom(plan.name, [...rooms, ...problems])) return plan.buildings;
    report(`${this.label}: the room has no structures for --keep or --standing`);
    return {};
  }

  private withLabel<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (error instanceof BastionError) throw new UsageError(`${this.label}: ${error.message}`);
      throw error;
    }
  }
}
