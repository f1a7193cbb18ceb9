// Keeps a workspace in `localStorage`, each room and each opened file under a key of its own. So a key
// that is damaged, or does not fit, takes nothing else with it, and two windows clash only in one room.

import type { Fields } from "../../input/values";
import {
  LaterVersion,
  pageFields,
  parseRecord,
  readPage,
  readRoomSet,
  readWork,
  recordText,
  roomSetFields,
  workFields,
} from "./records";
import { type RoomSet, type RoomWork, type Workspace, workspaceOf } from "./workspace";

const PREFIX = "bastion/";
const PAGE = `${PREFIX}page`;
const CURRENT = `${PREFIX}current`;
const WORK = `${PREFIX}sheet/`;
const ROOM_SET = `${PREFIX}book/`;
const DAMAGED = `${PREFIX}damaged/`;
/** Browsers give a site about five million characters, and most must stay free for the player's work. */
const MOST_ROOMS_PER_SET = 600;

interface Item {
  /** The record is written again when this value changes. */
  identity: unknown;
  subject: string;
  fields(): Fields;
}

function itemsOf(workspace: Workspace): Map<string, Item> {
  const { workByRoom, roomSets, current, cut, maze } = workspace;
  const page = pageFields({ cut, maze });
  const items = new Map<string, Item>([
    [CURRENT, { identity: current, subject: "the choice of room", fields: () => ({ current }) }],
    [
      PAGE,
      {
        identity: JSON.stringify(page),
        subject: "the maze and the cut's settings",
        fields: () => page,
      },
    ],
  ]);
  for (const [id, work] of Object.entries(workByRoom)) {
    const subject = `the work on ${work.room.name ?? "the unnamed room"}`;
    items.set(WORK + id, { identity: work, subject, fields: () => workFields(work) });
  }
  for (const roomSet of roomSets)
    items.set(ROOM_SET + roomSet.id, {
      identity: roomSet,
      subject: "the list of opened rooms",
      fields: () => roomSetFields(roomSet),
    });
  return items;
}

const roomsIn = (roomSet: RoomSet) => roomSet.entries.length + roomSet.world.length;

export class Store {
  /** The records as they were last loaded or saved, by key. */
  private known = new Map<string, Item>();
  /** The keys that the browser refused to store. They are tried again with every change. */
  private readonly refused = new Set<string>();
  /** The keys that are never written: a later release's records, and damaged ones that could not be copied. */
  private readonly untouchable = new Set<string>();

  constructor(private readonly warn: (message: string) => void) {}

  load(): Workspace {
    let parts: Partial<Workspace> = {};
    const workByRoom: Record<string, RoomWork> = {};
    const roomSets: RoomSet[] = [];
    let [damaged, later] = [0, 0];
    for (const [key, text] of this.stored()) {
      try {
        const record = parseRecord(text);
        if (key === PAGE) parts = { ...parts, ...readPage(record) };
        else if (key === CURRENT) parts = { ...parts, current: String(record.current) };
        else if (key.startsWith(WORK)) workByRoom[key.slice(WORK.length)] = readWork(record);
        else if (key.startsWith(ROOM_SET))
          roomSets.unshift(readRoomSet(key.slice(ROOM_SET.length), record));
      } catch (error) {
        if (error instanceof LaterVersion) {
          later++;
          this.untouchable.add(key);
        } else {
          damaged++;
          this.setAside(key, text);
        }
      }
    }
    const warnings = [
      damaged > 0 &&
        `${damaged} of the stored drafts could not be read. They are set aside in the browser's storage under ${DAMAGED}`,
      later > 0 &&
        `${later} of the stored drafts are from a later release. They stay as they are, and no change to them is kept`,
    ].filter(Boolean);
    if (warnings.length > 0) this.warn(`${warnings.join(". ")}. All else is here.`);
    const workspace = workspaceOf({ ...parts, workByRoom, roomSets });
    this.known = itemsOf(workspace);
    return workspace;
  }

  /** Writes what has changed. */
  save(workspace: Workspace): void {
    const [before, items] = [this.known, itemsOf(workspace)];
    this.known = items;
    for (const key of before.keys()) if (!items.has(key)) this.write(key, undefined);
    const lost: string[] = [];
    for (const [key, item] of items) {
      if (before.get(key)?.identity === item.identity && !this.refused.has(key)) continue;
      const roomSet = workspace.roomSets.find((each) => each === item.identity);
      if (roomSet && roomsIn(roomSet) > MOST_ROOMS_PER_SET) {
        this.warn(
          "These rooms are too many for the browser to keep. Those that you visit are kept, with your work on them.",
        );
      } else if (this.write(key, item)) this.refused.delete(key);
      else if (!this.refused.has(key)) {
        this.refused.add(key);
        lost.push(item.subject);
      }
    }
    if (lost.length === 0) return;
    this.warn(
      `The browser's storage is full or switched off, so a reload would lose ${lost.join(" and ")}. ` +
        'Export the plan or copy the link, or make space with "Forget".',
    );
  }

  /** Our keys in the browser's storage with their texts, sorted by key. */
  private stored(): [string, string][] {
    try {
      const keys = Object.keys(localStorage).filter(
        (key) => key.startsWith(PREFIX) && !key.startsWith(DAMAGED),
      );
      return keys.sort().map((key) => [key, localStorage.getItem(key) ?? ""]);
    } catch {
      return [];
    }
  }

  /** Moves a damaged record under DAMAGED. If the copy does not fit, the record stays and is never overwritten. */
  private setAside(key: string, text: string): void {
    try {
      localStorage.setItem(`${DAMAGED}${Date.now()}/${key.slice(PREFIX.length)}`, text);
      localStorage.removeItem(key);
    } catch {
      this.untouchable.add(key);
    }
  }

  private write(key: string, item: Item | undefined): boolean {
    if (this.untouchable.has(key)) return true;
    const text = item && recordText(item.fields());
    try {
      if (text === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
