import { describe, invalid } from "../errors";
import { unpackPlan } from "../stored";
import { type FileContent, textOf, unreadable } from "./content";
import { readDocument } from "./documents";
import { nameOf } from "./fields";
import {
  type FilePlan,
  type FileRoom,
  type FileWorldRoom,
  type RoomPart,
  withoutUndefined,
} from "./findings";
import { joinRooms, joinWorld, type RoomScan } from "./join";
import { forEachJson } from "./json";
import { jsonOfLinks } from "./link";
import { readTextMaps } from "./text-map";

const PACKED_START = /\bbp\d{1,4}\.[\w-]{6}/;
/** Far more than a plan with every structure on every tile takes. */
const LONGEST_PACKED = 1_000_000;
/** The legend under a plan that was drawn as text. */
const DRAWN_PLAN = /## wall +~~ swamp/;

/** Undefined if `text` is not JSON. */
function jsonParts(text: string): RoomPart[] | undefined {
  const parts: RoomPart[] = [];
  const isJson = forEachJson(text, (value) => {
    for (const part of readDocument(value)) parts.push(part);
  });
  if (isJson && parts.length === 0) {
    throw unreadable(
      "the JSON holds no room and no plan: " +
        "it has nothing under terrain, objects, rooms, collections, buildings or structures",
    );
  }
  return isJson ? parts : undefined;
}

function linkParts(text: string): RoomPart[] | undefined {
  const parts: RoomPart[] = [];
  for (const json of jsonOfLinks(text)) {
    const found = jsonParts(json);
    if (!found) throw unreadable("the share link holds no plan of screeps-tools");
    for (const part of found) parts.push(part);
  }
  return parts.length > 0 ? parts : undefined;
}

/** The string may have other text after it, or be wrapped over lines. */
function unpackWritten(written: string): FilePlan {
  const pieces = written
    .slice(0, LONGEST_PACKED)
    .split(/[^\w.\s-]/, 1)[0]
    .split(/\s+/);
  try {
    return unpackPlan(pieces[0].replace(/\.$/, ""));
  } catch {
    return unpackPlan(pieces.join(""));
  }
}

function packedParts(text: string): RoomPart[] | undefined {
  const start = text.search(PACKED_START);
  if (start < 0) return undefined;
  const plans = text
    .slice(start)
    .split(/\s(?=bp\d{1,4}\.)/)
    .map(unpackWritten);
  return plans.map((plan) => ({ name: nameOf(plan.name), plan }));
}

function refusePicture(text: string): undefined {
  if (!/<svg\b/.test(text) && !DRAWN_PLAN.test(text)) return undefined;
  throw unreadable(
    "the file is a picture of a plan, which hides terrain and levels and cannot be read back; " +
      "save the plan as json, tools, link or packed",
  );
}

/** The console shows a string in quotes, and `JSON.stringify` applied twice makes one. */
function withoutQuotes(text: string): string {
  if (!/^\s*["']/.test(text)) return text;
  const quoted = text.trim();
  if (!quoted.endsWith(quoted[0])) return text;
  try {
    return JSON.parse(quoted) as string;
  } catch {
    return quoted.slice(1, -1);
  }
}

function partsOf(content: FileContent): RoomPart[] {
  const text = withoutQuotes(textOf(content));
  if (!/\S/.test(text)) throw unreadable("the file is empty");
  // JSON comes first where a file starts as JSON, since a name in it could look like anything.
  const parts =
    (/^\s*[[{]\s*["[{]/.test(text) ? jsonParts(text) : undefined) ??
    refusePicture(text) ??
    jsonParts(text) ??
    linkParts(text) ??
    packedParts(text) ??
    readTextMaps(text);
  if (parts.length > 0) return parts;
  throw unreadable(
    "the file is not JSON, a text map, a share link or a packed plan; " +
      `it starts with ${describe(text.trim())}`,
  );
}

const allPartsOf = (contents: FileContent[]) =>
  contents.reduce<RoomPart[]>((all, content) => all.concat(partsOf(content)), []);

/** Like `readRooms`, but lists the bad rooms and goes on. A file of no known format still throws. */
export function scanRooms(...contents: FileContent[]): RoomScan {
  return joinRooms(allPartsOf(contents));
}

/** The rooms in these files as a `world`, claimable or not. `scanRooms` lists those that cannot be read. */
export function readWorld(...contents: FileContent[]): FileWorldRoom[] {
  return joinWorld(allPartsOf(contents));
}

/** The rooms in these files, joined by name. A world's rooms without a controller are left out. */
export function readRooms(...contents: FileContent[]): FileRoom[] {
  const { rooms, problems } = scanRooms(...contents);
  if (problems.length > 0) throw invalid(problems[0].message);
  return rooms;
}

/** Like `readPlan`, but undefined for a file that holds only rooms. */
export function findPlan(content: FileContent): FilePlan | undefined {
  const parts = partsOf(content);
  const plans: FilePlan[] = [];
  for (const { name, plan, structures, isInWorld, problem } of parts) {
    if (problem && parts.length === 1) throw problem;
    if (plan) plans.push(plan);
    else if (structures && !isInWorld) {
      plans.push(withoutUndefined({ name, buildings: structures }));
    }
  }
  if (plans.length > 1) throw invalid(`the file holds ${plans.length} plans; give one at a time`);
  return plans[0];
}

/** The plan in a file, or the structures that stand in its one room. */
export function readPlan(content: FileContent): FilePlan {
  const plan = findPlan(content);
  if (!plan) throw invalid("the file holds no plan, only rooms");
  return plan;
}
