import type { TerrainLike } from "../input/board";
import { WALL_BIT } from "../model/facts";
import { tileOf } from "../model/geometry";
import type { PartialPlan } from "../model/plan";
import { roomInSight } from "./host";
import { structuresIn } from "./live-room";

declare const Game: { map: { getRoomTerrain(name: string): TerrainLike } };

/** Undefined outside the game, and for a name that is not one of its rooms, for which it throws. */
function terrainNamed(name: string): TerrainLike | undefined {
  try {
    return Game.map.getRoomTerrain(name);
  } catch {
    return undefined;
  }
}

/** The plan without the tunnels that are not seen to be dug in the game's room of this name. */
export function withoutUndugTunnels(plan: PartialPlan, name = plan.name): PartialPlan {
  if (name === undefined) return plan;
  const room = roomInSight(name);
  const terrain = room?.getTerrain() ?? terrainNamed(name);
  const road = plan.buildings.road.filter(
    (at) =>
      !terrain ||
      !(terrain.get(at.x, at.y) & WALL_BIT) ||
      (room ? structuresIn(room) : []).some(
        ({ structureType, pos }) => structureType === "road" && tileOf(pos) === tileOf(at),
      ),
  );
  return { ...plan, buildings: { ...plan.buildings, road } };
}
