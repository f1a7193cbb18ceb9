import { readScene } from "../draw/scene";
import { drawSvg } from "../draw/svg";
import { drawText } from "../draw/text";
import { mustBe } from "../errors";
import { readPartialPlan } from "../input/plan";
import { type PlainRoom, readRoom } from "../input/room";
import { type Fields, readChoice } from "../input/values";
import { ROOM_SIDE, STRUCTURE_TYPES, SWAMP_BIT, TOP_LEVEL, WALL_BIT } from "../model/facts";
import { type Position, positionAt } from "../model/geometry";
import type { PlanLike } from "../model/plan";
import { packPlan } from "../stored";
import { readMineral } from "./fields";
import { writeLink } from "./link";
import type { FilePlan, FileRoom } from "./parts";
import { readBuildings, readPlanFields } from "./plans";
import { JSON_FORMAT, JSON_VERSION } from "./table";
import { digitsOf } from "./terrain";

export const PLAN_FORMATS = ["text", "json", "svg", "tools", "link", "packed"] as const;
export type PlanFormat = (typeof PLAN_FORMATS)[number];

/** The letter for a mineral of unknown type, since neither of the other planners shows one without. */
const PLACEHOLDER_MINERAL = "X";

function plainRoom(room: PlainRoom): FileRoom {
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

/** The plan as plain data, checked as everywhere else, without the fields that it lacks. */
function plainPlan(plan: PlanLike): FilePlan {
  const { name, buildings } = readPartialPlan(plan);
  return { ...readPlanFields({ ...plan }, readBuildings([buildings], "buildings")), name };
}

/** The plan's keys are at the top, so that the parsed file is a plan as it is. */
function ourJson(room: PlainRoom, plan: PlanLike): string {
  const file = { format: JSON_FORMAT, version: JSON_VERSION };
  return JSON.stringify({ ...file, ...plainPlan(plan), room: plainRoom(room) });
}

/**
 * The hosted screeps-tools takes the room from the keys at the top, and its controller from `buildings`.
 * screeps-room-planner takes it from `roomFeatures`. Both pass over levels, spots and figures.
 */
function toolsJson(givenRoom: PlainRoom, givenPlan: PlanLike): string {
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
  const ground = { wall: tilesOf(WALL_BIT), swamp: tilesOf(SWAMP_BIT) };
  const mineralType = mineral?.mineralType ?? PLACEHOLDER_MINERAL;
  // screeps-room-planner refuses a letter that it does not know.
  const letter = mineralType === "T" ? PLACEHOLDER_MINERAL : mineralType;
  return JSON.stringify({
    ...plan,
    name: name ?? plan.name,
    rcl: TOP_LEVEL,
    buildings,
    terrain: ground,
    controller,
    sources,
    mineral: mineral && { ...mineral, mineralType },
    isMineralTypeUnknown: mineral && !mineral.mineralType ? true : undefined,
    roomFeatures: {
      controller: [controller],
      ...ground,
      source: sources,
      ...(mineral && { [letter]: [{ x: mineral.x, y: mineral.y }] }),
    },
  });
}

type RoomWriter = (room: PlainRoom, plan: PlanLike) => string;

const WRITERS_WITH_ROOM: Record<Exclude<PlanFormat, "packed">, RoomWriter> = {
  text: (room, plan) => drawText(readScene(room, plan)),
  json: ourJson,
  svg: (room, plan) => drawSvg(readScene(room, plan)),
  tools: toolsJson,
  link: (room, plan) => writeLink(toolsJson(room, plan)),
};

/** The text of a plan's file. `room` is called only for a format that holds the room. */
export function writeFile(room: () => PlainRoom, plan: PlanLike, given: PlanFormat): string {
  if (given === undefined) throw mustBe("format", `one of ${PLAN_FORMATS.join(", ")}`, given);
  const format = readChoice<PlanFormat>(given, "format", PLAN_FORMATS);
  return format === "packed" ? packPlan(plan) : WRITERS_WITH_ROOM[format](room(), plan);
}
