import { Blueprint } from "../../construction/blueprint";
import { migrate } from "../../construction/migration";
import { isNewRoom } from "../../construction/ownership";
import { isWall, keyOf, type Piece, type RoomContents } from "../../construction/piece";
import { readByStructure, readPlaces } from "../../input/lists";
import { readPartialPlan } from "../../input/plan";
import type { PlainRoom } from "../../input/room";
import { readInteger } from "../../input/values";
import { STRUCTURE_TYPES, TOP_LEVEL } from "../../model/facts";
import type { BuildingsLike, PlanLike } from "../../model/plan";
import type { Site } from "../../model/rules";
import { SERVER_RULES } from "../game-rules";
import { isLiveRoom, type LiveRoom, structuresIn } from "../live-room";
import { pieceOf, readGround, readContents } from "../contents";

/** A room as plain data, with what stands in it. */
export interface BuiltRoom extends PlainRoom {
  /** The controller's level. */
  readonly rcl: number;
  readonly structures?: BuildingsLike;
}

export interface MigrationStep extends Site {
  action: "build" | "demolish";
  /** The level that this step waits for, if the room has not reached it. */
  rcl?: number;
  /** Set on the demolition of a storage or terminal, unless that is known to be empty. */
  emptyFirst?: true;
  /** The step finishes or removes a construction site that is there already. */
  isSite?: true;
  /** Why the step is taken, for people to read. */
  reason: string;
}

function readBuiltRoom({ rcl, structures: given = {} }: BuiltRoom): RoomContents {
  const lists = readByStructure(given, "room.structures", (list = [], name) =>
    readPlaces(list, name),
  );
  const structures: Piece[] = [];
  for (const structureType of STRUCTURE_TYPES) {
    for (const { x, y } of lists[structureType]) structures.push({ structureType, x, y });
  }
  return { level: readInteger(rcl, "room.rcl", 1, TOP_LEVEL), structures, sites: [] };
}

/** The keys of the structures whose store is known to be empty. */
function emptyStoresIn(room: LiveRoom | BuiltRoom): number[] {
  const objects = isLiveRoom(room) ? structuresIn(room) : [];
  const empty = objects.filter(({ store }) => store?.getUsedCapacity?.() === 0);
  return empty.map(pieceOf).map((piece) => (piece ? keyOf(piece) : -1));
}

/**
 * The steps from what stands in a room to a plan, to be done one at a time. No step takes the last
 * spawn, or opens the old perimeter before the new one is closed. It changes nothing in the game.
 */
export function planMigration(room: LiveRoom | BuiltRoom, plan: PlanLike): MigrationStep[] {
  const ground = readGround(room);
  const contents = isLiveRoom(room) ? readContents(room, ground) : readBuiltRoom(room);
  const progress = isLiveRoom(room) ? room.controller?.progress : undefined;
  if (isNewRoom(contents, progress, SERVER_RULES)) {
    for (const wall of contents.structures.filter(isWall)) wall.isInherited = true;
  }
  const empty = emptyStoresIn(room);
  const steps = migrate(contents, new Blueprint(ground, readPartialPlan(plan)), SERVER_RULES);
  return steps.map(({ action, piece, level, reason }) => {
    const { structureType, x, y, site } = piece;
    const step: MigrationStep = { action, structureType, x, y, reason };
    const isStore = !site && (structureType === "storage" || structureType === "terminal");
    if (level > contents.level) step.rcl = level;
    if (action === "demolish" && isStore && !empty.includes(keyOf(piece))) step.emptyFirst = true;
    if (site) step.isSite = true;
    return step;
  });
}
