// Keeps a workspace in `localStorage`, each room and each opened file under a key of its own. So a key
// that is damaged, or does not fit, takes nothing else with it. Other windows write there too: a record is
// overwritten only by one that was made from it.

import type { Fields } from "../../input/values";
import { EXAMPLE } from "../maze/drawing";
import { DEFAULT_CUT } from "../walls/cut-result";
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
import { type RoomSet, type Workspace, workspaceOf } from "./workspace";

const PREFIX = "bastion/";
const PAGE = `${PREFIX}page`;
const CURRENT = `${PREFIX}current`;
const WORK = `${PREFIX}sheet/`;
const ROOM_SET = `${PREFIX}book/`;
const DAMAGED = `${PREFIX}damaged/`;
/** Browsers give a site about five million characters, and most must stay free for the player's work. */
const MOST_ROOMS_PER_SET = 600;

type Parts = Pick<Workspace, "roomSets" | "workByRoom" | "maze">;
/** Puts what one record holds into a workspace, or takes it out. */
type Update = (parts: Parts) => Partial<Parts>;

interface Item {
  /** The record is written again when this value changes. */
  identity: unknown;
  subject: string;
  fields(): Fields;
}

const roomsIn = (roomSet: RoomSet) => roomSet.entries.length + roomSet.world.length;

/** Our keys in the browser's storage with their texts. None where the storage is switched off. */
function storedTexts(): Map<string, string> {
  try {
    const isOurs = ([key]: [string, string]) => key.startsWith(PREFIX) && !key.startsWith(DAMAGED);
    return new Map(Object.entries(localStorage as Record<string, string>).filter(isOurs));
  } catch {
    return new Map();
  }
}

const applied = <Whole extends Parts>(parts: Whole, updates: readonly Update[]): Whole =>
  updates.reduce((sum, update) => ({ ...sum, ...update(sum) }), parts);

export class Store {
  /** The text of each key, as this window last read or wrote it. */
  private readonly texts = new Map<string, string>();
  /** What each key holds of this window's workspace. */
  private readonly saved = new Map<string, unknown>();
  /** The keys that the browser refused to store. They are tried again with every change. */
  private readonly refused = new Set<string>();
  /** The keys that are never written: a later release's records, and damaged ones that could not be copied. */
  private readonly untouchable = new Set<string>();
  /** The cut's settings for the records of rooms that have none. */
  private pageCut = DEFAULT_CUT;

  constructor(private readonly warn: (message: string) => void) {}

  load(): Workspace {
    const parts = applied({ roomSets: [], workByRoom: {}, maze: EXAMPLE }, this.readChanged());
    return workspaceOf({ ...parts, current: this.lastRoom() });
  }

  /** What other windows have changed since the last call, as a change to any workspace. Undefined if nothing. */
  pull(): ((workspace: Workspace) => Workspace) | undefined {
    const updates = this.readChanged();
    return updates.length > 0 ? (workspace) => workspaceOf(applied(workspace, updates)) : undefined;
  }

  /** Writes what has changed, but for the records that another window has changed first. */
  save(workspace: Workspace): void {
    const items = this.itemsOf(workspace);
    for (const key of this.saved.keys()) if (!items.has(key)) this.write(key, undefined);
    const lost: string[] = [];
    for (const [key, item] of items) {
      if (this.saved.get(key) === item.identity && !this.refused.has(key)) continue;
      this.saved.set(key, item.identity);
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

  private itemsOf({ workByRoom, roomSets, current, maze }: Workspace): Map<string, Item> {
    const page = () => pageFields({ cut: this.pageCut, maze });
    const items = new Map<string, Item>([
      [CURRENT, { identity: current, subject: "the choice of room", fields: () => ({ current }) }],
      [PAGE, { identity: maze, subject: "the maze", fields: page }],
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

  /** The id of the room that any window went to last. Each window then stays in its own. */
  private lastRoom(): string {
    try {
      return String(parseRecord(this.texts.get(CURRENT) ?? "").current);
    } catch {
      return "";
    }
  }

  /** Reads the records that are not as this window last saw them. In the order of the keys, the page comes before the rooms. */
  private readChanged(): Update[] {
    const stored = storedTexts();
    const updates: Update[] = [];
    let [damaged, later] = [0, 0];
    for (const key of [...new Set([...stored.keys(), ...this.texts.keys()])].sort()) {
      const text = stored.get(key);
      if (text === this.texts.get(key)) continue;
      this.noteText(key, text);
      try {
        const update = this.updateFrom(key, text === undefined ? undefined : parseRecord(text));
        if (update) updates.push(update);
      } catch (error) {
        if (error instanceof LaterVersion) {
          later++;
          this.untouchable.add(key);
        } else {
          damaged++;
          this.setAside(key);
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
    return updates;
  }

  /** `record` is undefined where the key is gone. */
  private updateFrom(key: string, record: Fields | undefined): Update | undefined {
    const held = <Value>(value: Value) => {
      if (value) this.saved.set(key, value);
      else this.saved.delete(key);
      return value;
    };
    if (key === PAGE && record) {
      const { cut, maze } = readPage(record);
      this.pageCut = cut;
      held(maze);
      return () => ({ maze });
    }
    if (key.startsWith(WORK)) {
      const id = key.slice(WORK.length);
      const work = held(record && readWork(record, this.pageCut));
      return ({ workByRoom }) => {
        const others = Object.entries(workByRoom).filter(([other]) => other !== id);
        return { workByRoom: { ...Object.fromEntries(others), ...(work && { [id]: work }) } };
      };
    }
    if (!key.startsWith(ROOM_SET)) return undefined;
    const id = key.slice(ROOM_SET.length);
    const roomSet = held(record && readRoomSet(id, record));
    return ({ roomSets }) => ({
      roomSets: [...(roomSet ? [roomSet] : []), ...roomSets.filter((other) => other.id !== id)],
    });
  }

  private noteText(key: string, text: string | undefined): void {
    if (text === undefined) this.texts.delete(key);
    else this.texts.set(key, text);
  }

  /** Moves a damaged record under DAMAGED. If the copy does not fit, the record stays and is never overwritten. */
  private setAside(key: string): void {
    try {
      const copy = `${DAMAGED}${Date.now()}/${key.slice(PREFIX.length)}`;
      localStorage.setItem(copy, this.texts.get(key) ?? "");
      localStorage.removeItem(key);
      this.texts.delete(key);
      this.saved.delete(key);
    } catch {
      this.untouchable.add(key);
    }
  }

  /** False if the browser refuses. A record that another window has changed is left for `pull`. */
  private write(key: string, item: Item | undefined): boolean {
    if (!item) this.saved.delete(key);
    if (this.untouchable.has(key)) return true;
    const text = item && recordText(item.fields());
    try {
      const isOutdated = (localStorage.getItem(key) ?? undefined) !== this.texts.get(key);
      if (isOutdated && key !== CURRENT) return true;
      if (text === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      this.noteText(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
