// Packed remotes, as docs/stored-formats.md has them. A section keeps its number for good.

import { BastionError, describe, mustBe } from "../errors";
import { readRemotes } from "../input/remotes";
import type { RemoteBuilding, Remotes, RemoteSource } from "../model/colony";
import { ByteReader, ByteWriter } from "./bytes";
import { seal, unseal } from "./envelope";
import { readPlaces, writePlaces } from "./places";
import { Sections, writeSection } from "./sections";

const VERSION = 1;
const TOTALS = 0;
const SOURCES = 1;
const ROOMS = 2;

function writeEach<Item>(
  writer: ByteWriter,
  items: readonly Item[],
  write: (item: Item) => void,
): void {
  writer.count(items.length);
  items.forEach(write);
}

function readEach<Item>(reader: ByteReader, read: () => Item): Item[] {
  const items: Item[] = [];
  for (let left = reader.count(); left > 0; left--) items.push(read());
  return items;
}

/** Writes buildings as runs, each of which one source needs. */
function writeBuildings(writer: ByteWriter, buildings: readonly RemoteBuilding[]): void {
  const runs: RemoteBuilding[][] = [];
  buildings.forEach((building, index) => {
    if (index === 0 || building.source !== buildings[index - 1].source) runs.push([]);
    runs[runs.length - 1].push(building);
  });
  writeEach(writer, runs, (run) => {
    writer.count((run[0].source ?? -1) + 1);
    writePlaces(writer, run);
  });
}

function readBuildings(reader: ByteReader): RemoteBuilding[] {
  const runs = readEach(reader, () => {
    const source = reader.count() - 1;
    return readPlaces(reader, 0).map((at) => (source < 0 ? at : { ...at, source }));
  });
  return runs.reduce((all, run) => all.concat(run), []);
}

/** A short string for `Memory` or a segment, which every later release can unpack. */
export function packRemotes(remotes: Remotes): string {
  const { net, parts, sources, rooms } = readRemotes(remotes);
  const writer = new ByteWriter();
  writeSection(writer, TOTALS, (section) => [net, parts].forEach((total) => section.float(total)));
  writeSection(writer, SOURCES, (section) =>
    writeEach(section, sources, (source) => {
      section.optionalText(source.room);
      writePlaces(section, [source, source.container]);
      section.count(source.distance);
      section.count(source.carryParts);
      section.float(source.net);
    }),
  );
  writeSection(writer, ROOMS, (section) =>
    writeEach(section, Object.entries(rooms), ([name, { buildings }]) => {
      section.optionalText(name);
      writeBuildings(section, buildings.road);
      writeBuildings(section, buildings.container);
    }),
  );
  return seal(`br${VERSION}`, writer.finish());
}

const versionOf = (packed: string) => Number(/^br(\d{1,4})\./.exec(packed)?.[1]);

export const areFromLaterRelease = (packed: string) => versionOf(packed) > VERSION;

function refusal(packed: string): BastionError {
  const version = versionOf(packed);
  let cause = `${describe(packed)} is not a string from packRemotes`;
  if (version === VERSION)
    cause = "the packed remotes are damaged or cut short; restore them, or plan them again";
  if (version > VERSION)
    cause = `the remotes were packed in format ${version} by a later release; update screeps-bastion`;
  return new BastionError("UNSUPPORTED_FORMAT", cause);
}

function readSource(reader: ByteReader): Partial<RemoteSource> {
  const room = reader.optionalText();
  const [at, container] = readPlaces(reader, 0);
  return {
    room,
    ...at,
    container,
    distance: reader.count(),
    carryParts: reader.count(),
    net: reader.float(),
  };
}

/** What `packRemotes` was given. */
export function unpackRemotes(packed: string): Remotes {
  if (typeof packed !== "string")
    throw mustBe("the packed remotes", "a string from packRemotes", packed);
  const bytes = unseal(`br${VERSION}`, packed);
  if (!bytes) throw refusal(packed);
  const sections = new Sections(new ByteReader(bytes, () => refusal(packed)));
  const [net, parts] = sections.read(TOTALS, (section) => [section.float(), section.float()]) ?? [];
  const sources = sections.read(SOURCES, (section) => readEach(section, () => readSource(section)));
  const rooms = Object.create(null) as Remotes["rooms"];
  sections.read(ROOMS, (section) =>
    readEach(section, () => {
      const name = section.optionalText() ?? "";
      rooms[name] = {
        buildings: { road: readBuildings(section), container: readBuildings(section) },
      };
    }),
  );
  try {
    return readRemotes({ net, parts, sources, rooms });
  } catch {
    throw refusal(packed);
  }
}
