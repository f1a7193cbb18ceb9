// Puts files, pasted text and links on the desk, and says what is still missing.

import { describe } from "../../errors";
import type { FilePlan } from "../../formats";
import type { Desk } from "../document/desk";
import { withLink } from "../document/link";
import { type Book, openedRooms, SAMPLES, withBook, worldOf } from "../document/workspace";
import { hideNotice, messageOf, showNotice, showProblem } from "../shell/notice";
import { homeAmong, mayBeFor } from "./housing";
import type { Reading } from "./reading";
import type { ReadReply } from "./worker";

export class Opener {
  private worker: Worker | undefined;
  /** One thing is opened at a time, in the order given. */
  private queue = Promise.resolve();
  /** A plan whose room was asked for. */
  private homeless: FilePlan | undefined;

  constructor(private readonly desk: Desk) {}

  open(given: (File | string)[], subject: string): void {
    this.queue = this.queue
      .then(() => this.take(given, subject))
      .catch((error: unknown) => showProblem(`Cannot open ${subject}: ${messageOf(error)}`));
  }

  private async take(given: (File | string)[], subject: string): Promise<void> {
    const linked = typeof given[0] === "string" && withLink(this.desk.workspace, given[0]);
    if (linked) {
      hideNotice();
      return this.desk.commit(linked);
    }
    showNotice(`Reading ${subject}…`);
    const reading = await this.read(given);
    hideNotice();
    if (reading.kind === "part") showNotice(reading.request);
    else if (reading.kind === "plan") this.house(reading.plan);
    else {
      if (reading.warning) showProblem(reading.warning);
      this.shelve(reading.book, reading.plan);
    }
  }

  private read(given: (File | string)[]): Promise<Reading> {
    const worker = (this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<ReadReply>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.reading);
      worker.onerror = () => {
        this.worker = undefined;
        reject(new Error("the reader's worker did not run; try again, or reload the page"));
      };
      worker.postMessage(given);
    });
  }

  /** Goes to the room that has a plan, if any has. `given` came with the rooms, but is named for none. */
  private shelve({ entries, world }: Omit<Book, "id">, given: FilePlan | undefined): void {
    const rooms = entries.map(({ room }) => room);
    const planned = entries.findIndex(({ plan, isStanding }) => plan && !isStanding);
    const plan = given ?? (planned < 0 ? this.homeless : undefined);
    const isOnlyRoom = plan && rooms.length === 1 && mayBeFor(plan, rooms[0]);
    const home = !plan ? -1 : isOnlyRoom ? 0 : homeAmong(rooms, plan);
    const housed = entries.map((entry, index) =>
      index === home ? { room: entry.room, plan } : entry,
    );
    if (home >= 0) this.homeless = undefined;
    else if (plan) this.askForRoom(plan);
    this.desk.commit(
      withBook(
        this.desk.workspace,
        { entries: housed, world },
        home < 0 ? Math.max(planned, 0) : home,
      ),
    );
  }

  private house(plan: FilePlan): void {
    const { workspace, sheet } = this.desk;
    const listed = [{ id: workspace.current, entry: sheet }, ...openedRooms(workspace), ...SAMPLES];
    const index = homeAmong(
      listed.map(({ entry }) => entry.room),
      plan,
    );
    if (index < 0) return this.askForRoom(plan);
    const { id, entry } = listed[index];
    if (plan.name === undefined || plan.name !== entry.room.name)
      showNotice(
        `The plan names no room. It is shown in ${entry.room.name ?? "the unnamed room"}, whose ground it fits.`,
      );
    this.homeless = undefined;
    const world = worldOf({ ...workspace, current: id });
    this.desk.commit(withBook(workspace, { entries: [{ room: entry.room, plan }], world }));
  }

  private askForRoom(plan: FilePlan): void {
    this.homeless = plan;
    const name = plan.name === undefined ? "" : ` ${describe(plan.name)}`;
    showNotice(
      `The plan${name} is for none of the rooms here. Open its room, and the plan joins it.`,
      {
        "Use the current room": () => {
          this.homeless = undefined;
          this.desk.commit(
            withBook(this.desk.workspace, {
              entries: [{ room: this.desk.sheet.room, plan }],
              world: [],
            }),
          );
        },
        "Drop the plan": () => (this.homeless = undefined),
      },
    );
  }
}
