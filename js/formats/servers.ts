// What servers and their test doubles save: replies, databases, histories and rooms by name.

import { invalid } from "../errors";
import { type Fields, isList } from "../input/values";
import { isRecord, recordsOf } from "./fields";
import { nameOf } from "./names";
import { readObjects } from "./objects";
import { partOf, type RoomFacts, type RoomPart } from "./parts";
import { roomOrPlanPart } from "./room-or-plan";
import { withKnownKeys } from "./spelling";
import { readAnyTerrain, readTerrainList } from "./terrain";

/** Reads records that each name their room, as one part for each room. */
function partsByRoom(records: Fields[], read: (records: Fields[]) => RoomFacts): RoomPart[] {
  const rooms = new Map<string | undefined, Fields[]>();
  for (const record of records) {
    const name = nameOf(record.room);
    const others = rooms.get(name);
    if (others) others.push(record);
    else rooms.set(name, [record]);
  }
  return Array.from(rooms, ([name, ofRoom]) => partOf(name, () => read(ofRoom)));
}

export function objectParts(records: Fields[]): RoomPart[] {
  return partsByRoom(records, readObjects);
}

export function terrainParts(records: Fields[]): RoomPart[] {
  if (records.some((record) => "terrain" in record)) {
    return records.map(({ room, terrain }) =>
      partOf(nameOf(room), () => ({ terrain: readAnyTerrain(terrain) })),
    );
  }
  return partsByRoom(records, (tiles) => ({ terrain: readTerrainList(tiles) }));
}

export function inWorld(parts: RoomPart[]): RoomPart[] {
  for (const part of parts) part.isInWorld = true;
  return parts;
}

export function replyParts({ terrain, objects }: Fields): RoomPart[] {
  const records = recordsOf(objects, "objects");
  if (terrain == null && records.length === 0) return [{ name: undefined, sources: [] }];
  return terrainParts(recordsOf(terrain, "terrain")).concat(objectParts(records));
}

export function databaseParts(collections: readonly unknown[]): RoomPart[] {
  const recordsIn = (name: string) => {
    const collection = collections.filter(isRecord).find((other) => other.name === name);
    if (!isList(collection?.data)) throw invalid(`the database has no collection "${name}"`);
    // A power creep that is not spawned is an object in no room.
    return collection.data.filter(isRecord).filter(({ room }) => room != null);
  };
  const terrain = terrainParts(recordsIn("rooms.terrain"));
  return inWorld(terrain.concat(objectParts(recordsIn("rooms.objects"))));
}

/** The room at the last tick. Each tick has the fields that changed, and null for what is gone. */
export function historyPart(room: unknown, ticks: Fields): RoomPart {
  const objects = new Map<string, Fields>();
  for (const tick of Object.keys(ticks).sort((one, other) => Number(one) - Number(other))) {
    for (const [id, change] of Object.entries(isRecord(ticks[tick]) ? ticks[tick] : {})) {
      if (isRecord(change)) objects.set(id, { ...objects.get(id), ...withKnownKeys(change) });
      else objects.delete(id);
    }
  }
  const records = [...objects.values()];
  return partOf(nameOf(room ?? records[0]?.room), () => readObjects(records));
}

/** screeps-server-mockup has the terrain under `serial`, and highways among its rooms. */
export function namedPart(name: string, given: Fields): RoomPart {
  const room = withKnownKeys(given);
  if (room.serial == null) return roomOrPlanPart(room, name);
  return { ...roomOrPlanPart({ terrain: room.serial, ...room }, name), isInWorld: true };
}
