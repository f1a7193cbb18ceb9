import { planToSvg } from "../draw/svg";
import { planToText } from "../draw/text";
import { mustBe } from "../errors";
import { type Position, positionAt, ROOM_SIDE } from "../geometry";
import { SWAMP_BIT, WALL_BIT } from "../input/board";
import { type Fields, readChoice } from "../input/values";
import { type PlanLike, readPlanData } from "../plan/plan";
import { readRoom, type RoomLike } from "../plan/room";
import { packPlan } from "../stored";
import { STRUCTURE_TYPES, TOP_LEVEL } from "../wasm/facts";
import { JSON_FORMAT, JSON_VERSION } from "./documents";
import { readMineral } from "./fields";
import type { FilePlan, FileRoom } from "./findings";
import { writeLink } from "./link";
import { readPlanFields } from "./plans";
import { digitsOf } from "./terrain";

export const PLAN_FORMATS = ["text", "json", "svg", "tools", "link", "packed"] as const;
export type PlanFormat = (typeof PLAN_FORMATS)[number];

function plainRoom(room: RoomLike): FileRoom {
  const { name, terrain, controller, sources, mineral } = readRoom(room);
  const type = (room as FileRoom).mineral?.mineralType;
  return {
    name,
    terrain: digitsOf(terrain),
    controller,
    sources,
    mineral: mineral && readMineral(mineral, "room.mineral", type),
  };
}

/** Refuses what every other function would, and leaves out what the plan lacks. */
function plainPlan(plan: PlanLike): FilePlan {
  const { name, buildings } = readPlanData(plan);
  return { ...readPlanFields({ ...plan, buildings }), name };
}

/** The plan's keys are at the top, so that the parsed file is a plan as it is. */
function ourJson(room: RoomLike, plan: PlanLike): string {
  const file = { format: JSON_FORMAT, version: JSON_VERSION };
  return JSON.stringify({ ...file, ...plainPlan(plan), room: plainRoom(room) });
}

/** The tool passes over the keys that it does not know: levels, spots and figures. */
function toolsJson(givenRoom: RoomLike, givenPlan: PlanLike): string {
  const { name, terrain, controller, sources, mineral } = plainRoom(givenRoom);
  const plan = plainPlan(givenPlan);
  const tilesOf = (bit: number) => {
    const tiles: Position[] = [];
    for (let tile = 0; tile < terrain.length; tile++) {
      if (Number(terrain[tile]) === bit) tiles.push(positionAt(tile, ROOM_SIDE));
    }
    return tiles;
  };
  const buildings: Fields = { controller: [controller] };
  for (const type of STRUCTURE_TYPES) {
    if (plan.buildings[type].length > 0) buildings[type] = plan.buildings[type];
  }
  const roomFeatures: Fields = {
    controller: [controller],
    wall: tilesOf(WALL_BIT),
    swamp: tilesOf(SWAMP_BIT),
    source: sources,
  };
  if (mineral) roomFeatures[mineral.mineralType ?? "mineral"] = [{ x: mineral.x, y: mineral.y }];
  const head = { name: name ?? plan.name, rcl: TOP_LEVEL };
  return JSON.stringify({ ...plan, ...head, buildings, roomFeatures });
}

const WRITERS: Record<PlanFormat, (room: RoomLike, plan: PlanLike) => string> = {
  text: planToText,
  json: ourJson,
  svg: planToSvg,
  tools: toolsJson,
  link: (room, plan) => writeLink(toolsJson(room, plan)),
  packed: (_room, plan) => packPlan(plan),
};

/** A file's text. `readPlan` reads all of them back but the pictures, "text" and "svg". */
export function writePlan(room: RoomLike, plan: PlanLike, format: PlanFormat): string {
  if (format === undefined) throw mustBe("format", `one of ${PLAN_FORMATS.join(", ")}`, format);
  return WRITERS[readChoice<PlanFormat>(format, "format", PLAN_FORMATS)](room, plan);
}
