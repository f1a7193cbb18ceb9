import { describe, invalid } from "../errors";
import { type FileContent, textOf, unreadable } from "./content";
import { joinRooms, joinWorld, type RoomScan } from "./join";
import {
  type FilePlan,
  type FileRoom,
  type FileWorldRoom,
  flatMap,
  type RoomPart,
  withoutUndefined,
} from "./parts";
import { partsIn } from "./table";

/** Unwraps a text in quotes, as the console shows a string and as a second `JSON.stringify` makes one. */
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
  const parts = partsIn(text);
  if (parts.length > 0) return parts;
  throw unreadable(
    "the file is not JSON, a text map, a share link or a packed plan; " +
      `it starts with ${describe(text.trim())}`,
  );
}

export const allPartsOf = (contents: readonly FileContent[]): RoomPart[] =>
  flatMap(contents, partsOf);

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
