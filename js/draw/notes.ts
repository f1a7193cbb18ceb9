// What is drawn over a plan: a filler's route, roles and the perimeter's sections.

import { mustBe } from "../errors";
import { readList, readPlaces } from "../input/lists";
import { readPosition } from "../input/tile-set";
import { checkCount, type Fields, isObject } from "../input/values";
import { type Position, ROOM_SIZE, tileOf } from "../model/geometry";
import type { FillStep, Runbook, Section } from "../model/runbook";

export interface NoteOptions {
  /** What `fillRoute` gave. Each trip gets a colour. */
  route?: readonly FillStep[];
  /** What `runbook` gave: labels its links, containers, boost spots and parking. */
  roles?: Pick<Runbook, "links" | "containers"> & Partial<Runbook>;
  /** A runbook's `sections`: marks each one's attack spots, with the towers' damage there. */
  sections?: readonly Section[];
}

export const NOTE_OPTIONS: readonly (keyof NoteOptions)[] = ["route", "roles", "sections"];

export interface Notes {
  lines: { from: Position; to: Position; color: string; width: number }[];
  labels: { at: Position; text: string; color: string }[];
}

/** The height of a label, in tiles. */
export const LABEL_SIZE = 0.55;

const PALETTE = [
  "#ff6b6b",
  "#4dd2ff",
  "#ffa94d",
  "#c792ff",
  "#69f0ae",
  "#ff8ad8",
  "#f4ff81",
  "#8c9eff",
  "#ffffff",
];
const ROLE_COLOR = "#ffffff";
/** Trips that share a road lie this far apart on it, in tiles. */
const TRIP_GAP = 0.07;
const CROSS = 0.25;
/** The smallest filler takes some thousand steps for all of a base. */
const MOST_STEPS = 50_000;

function addRoute(notes: Notes, route: unknown): void {
  let trip = -1;
  let last: Position | undefined;
  readList(
    route,
    "route",
    "steps from fillRoute",
    (step, name) => {
      const { x, y } = readPosition(step, name, ROOM_SIZE);
      const { fill, withdraw } = step as Fields;
      const shift = ((trip % PALETTE.length) - (PALETTE.length - 1) / 2) * TRIP_GAP;
      const shifted = (at: Position) => ({ x: at.x + shift, y: at.y });
      const color = PALETTE[Math.max(trip, 0) % PALETTE.length];
      const from = shifted({ x, y });
      if (last && tileOf(last) !== tileOf({ x, y }))
        notes.lines.push({ from: shifted(last), to: from, color, width: 0.09 });
      if (fill != null)
        notes.lines.push({
          from,
          to: readPosition(fill, `${name}.fill`, ROOM_SIZE),
          color,
          width: 0.04,
        });
      if (withdraw) trip++;
      last = { x, y };
    },
    MOST_STEPS,
  );
}

function addRoles(notes: Notes, roles: unknown): void {
  if (!isObject(roles) || !isObject(roles.links) || !isObject(roles.containers))
    throw mustBe("roles", "a runbook", roles);
  const label = (place: unknown, name: string, text: string) => {
    if (place != null)
      notes.labels.push({ at: readPosition(place, name, ROOM_SIZE), text, color: ROLE_COLOR });
  };
  const labelAll = (
    list: unknown,
    name: string,
    textOf: (index: number) => string,
    pick = (item: unknown) => item,
  ) =>
    readList(list ?? [], name, "positions", pick).forEach((place, index) =>
      label(place, `${name}[${index}]`, textOf(index)),
    );
  const { links, containers } = roles;
  label(links.hub, "roles.links.hub", "hub");
  label(links.controller ?? containers.controller, "roles.links.controller", "upgrade");
  labelAll(links.sources, "roles.links.sources", (index) => `in ${index + 1}`);
  labelAll(links.others, "roles.links.others", () => "spare");
  labelAll(containers.sources, "roles.containers.sources", (index) => `S${index + 1}`);
  label(containers.mineral, "roles.containers.mineral", "M");
  labelAll(
    roles.boostSpots,
    "roles.boostSpots",
    () => "B",
    (item) => (isObject(item) ? item.spot : item),
  );
  labelAll(roles.parking, "roles.parking", () => "P");
  labelAll(roles.muster, "roles.muster", () => "D");
}

function addSections(notes: Notes, sections: unknown): void {
  let index = 0;
  let tileCount = 0;
  readList(sections, "sections", "sections from runbook", (section, name) => {
    if (!isObject(section)) throw mustBe(name, "a section from runbook", section);
    const color = PALETTE[index++ % PALETTE.length];
    const spots = readPlaces(section.attackSpots, `${name}.attackSpots`);
    const walls = readPlaces(section.walls, `${name}.walls`);
    checkCount((tileCount += spots.length + walls.length), "the list of all sections' tiles");
    for (const { x, y } of spots) {
      for (const side of [-CROSS, CROSS]) {
        notes.lines.push({
          from: { x: x - side, y: y - CROSS },
          to: { x: x + side, y: y + CROSS },
          color,
          width: 0.08,
        });
      }
    }
    if (walls.length > 0)
      notes.labels.push({
        at: walls[walls.length >> 1],
        text: String(Number(section.towerDamage)),
        color,
      });
  });
}

export function readNotes({ route, roles, sections }: Fields): Notes {
  const notes: Notes = { lines: [], labels: [] };
  if (sections !== undefined) addSections(notes, sections);
  if (route !== undefined) addRoute(notes, route);
  if (roles !== undefined) addRoles(notes, roles);
  return notes;
}
