// Keeps a workspace in `localStorage`, each room and each opened file under a key of its own. So a key
// that is damaged, or does not fit, takes nothing else with it, and two windows clash only in one room.

import type { Fields } from "../../input/values";
import {
  bookFields,
  LaterVersion,
  pageFields,
  parseRecord,
  readBook,
  readPage,
  readSheet,
  recordText,
  sheetFields,
} from "./records";
import { type Book, type Sheet, type Workspace, workspaceOf } from "./workspace";

const PREFIX = "bastion/";
const [PAGE, CURRENT, SHEET, BOOK, DAMAGED] = [
  "page",
  "current",
  "sheet/",
  "book/",
  "damaged/",
].map((name) => PREFIX + name);
/** Browsers give a site about five million characters, of which a world must leave most to the work. */
const MOST_ROOMS_IN_A_BOOK = 600;

interface Item {
  /** A new one stands for new contents. */
  identity: unknown;
  subject: string;
  fields(): Fields;
}

function itemsOf(workspace: Workspace): Map<string, Item> {
  const { sheets, books, current, cut, maze } = workspace;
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
  for (const [id, sheet] of Object.entries(sheets)) {
    const subject = `the work on ${sheet.room.name ?? "the unnamed room"}`;
    items.set(SHEET + id, { identity: sheet, subject, fields: () => sheetFields(sheet) });
  }
  for (const book of books)
    items.set(BOOK + book.id, {
      identity: book,
      subject: "the list of opened rooms",
      fields: () => bookFields(book),
    });
  return items;
}

const roomsIn = (book: Book) => book.entries.length + book.world.length;

export class Store {
  /** What the browser has, or was last offered. */
  private known = new Map<string, Item>();
  /** What it did not take, and is offered again with every change. */
  private readonly refused = new Set<string>();
  /** Records that must not be touched: a later release's, and damaged ones that could not be copied. */
  private readonly foreign = new Set<string>();

  constructor(private readonly warn: (message: string) => void) {}

  load(): Workspace {
    let parts: Partial<Workspace> = {};
    const sheets: Record<string, Sheet> = {};
    const books: Book[] = [];
    let [damaged, later] = [0, 0];
    for (const [key, text] of this.stored()) {
      try {
        const record = parseRecord(text);
        if (key === PAGE) parts = { ...parts, ...readPage(record) };
        else if (key === CURRENT) parts = { ...parts, current: String(record.current) };
        else if (key.startsWith(SHEET)) sheets[key.slice(SHEET.length)] = readSheet(record);
        else if (key.startsWith(BOOK)) books.unshift(readBook(key.slice(BOOK.length), record));
      } catch (error) {
        if (error instanceof LaterVersion) {
          later++;
          this.foreign.add(key);
        } else {
          damaged++;
          this.setAside(key, text);
        }
      }
    }
    const complaints = [
      damaged > 0 &&
        `${damaged} of the stored drafts could not be read. They are set aside in the browser's storage under ${DAMAGED}`,
      later > 0 &&
        `${later} of the stored drafts are from a later release. They stay as they are, and no change to them is kept`,
    ].filter(Boolean);
    if (complaints.length > 0) this.warn(`${complaints.join(". ")}. All else is here.`);
    const workspace = workspaceOf({ ...parts, sheets, books });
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
      const book = workspace.books.find((each) => each === item.identity);
      if (book && roomsIn(book) > MOST_ROOMS_IN_A_BOOK) {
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

  /** By key, in order. */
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

  /** A copy that does not fit leaves the record where it is, never to be overwritten. */
  private setAside(key: string, text: string): void {
    try {
      localStorage.setItem(`${DAMAGED}${Date.now()}/${key.slice(PREFIX.length)}`, text);
      localStorage.removeItem(key);
    } catch {
      this.foreign.add(key);
    }
  }

  private write(key: string, item: Item | undefined): boolean {
    if (this.foreign.has(key)) return true;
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
