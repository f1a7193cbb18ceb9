// A home's remote mines, as `getBase` gives them.

import { roomInSight } from "../../game/host";
import { type LiveStructure, structuresIn } from "../../game/live-room";
import { roomPositionOf } from "../../game/objects";
import type { RemoteSource } from "../../model/colony";
import { remoteKeyOf, type Mines } from "../remotes/mines";

export interface LiveMine extends Omit<RemoteSource, "container"> {
  /** The miner's tile. */
  container: RoomPosition;
  /** From beside the storage to beside the container. As with `PathFinder`, it has both exits of a pair. */
  path: RoomPosition[];
  /** The share of its container and its path's roads that stood when last seen, from 0 to 1. */
  built: number;
  /** `tendRooms` builds it, and `repairs` keeps it up. */
  isOpen: boolean;
  /** The player's creeps have harvested it lately. */
  isWorking: boolean;
  /** Invaders have reserved its room, so that it cannot be harvested. */
  isInvaded: boolean;
  /** The link at home where its haulers should unload, if one stands. */
  link: StructureLink | null;
}

/** The paths take many objects, so they are made once for each plan of the mines. */
const paths = /* @__PURE__ */ new WeakMap<object, RoomPosition[]>();

export function liveMinesOf(
  mines: Mines | undefined,
  linkAt: (at: { x: number; y: number }) => StructureLink | undefined,
): LiveMine[] {
  return (mines?.all ?? []).map((mine) => {
    const { source, container, link, isOpen } = mine;
    if (!paths.has(mine)) paths.set(mine, mine.path.map(roomPositionOf));
    return {
      ...source,
      container: roomPositionOf(container),
      path: [...(paths.get(mine) ?? [])],
      built: mine.built,
      isOpen,
      isWorking: !!mines?.isWorking(mine),
      isInvaded: !!mines?.isHeldByInvaders(source.room),
      link: (link && linkAt(link)) ?? null,
    };
  });
}

/** The roads and containers of the open mines that are in sight and have lost hits. */
export function wornStructuresOf(mines: Mines | undefined): LiveStructure[] {
  const found: LiveStructure[] = [];
  for (const name of mines?.rooms ?? []) {
    const room = roomInSight(name);
    for (const structure of room ? structuresIn(room) : []) {
      const { structureType, pos, hits = 0, hitsMax = 0 } = structure;
      const isKept =
        hits < hitsMax &&
        mines?.isKeptUp(remoteKeyOf({ room: name, x: pos.x, y: pos.y, structureType }));
      if (isKept) found.push(structure);
    }
  }
  return found;
}
