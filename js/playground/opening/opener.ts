// Opens files, pasted text and links into the workspace, and says what is still missing.

import { describe } from "../../errors";
import type { FilePlan, FileRoom } from "../../formats";
import type { AppState } from "../document/app-state";
import { withLink } from "../document/link";
import { openedRooms, type RoomSet, SAMPLES, withRoomSet, worldOf } from "../document/workspace";
import { hideNotice, messageOf, showNotice, showProblem } from "../shell/notice";
import type { ReadResult } from "./reading";
import { indexOfRoomFor, mayBeFor } from "./room-for-plan";
import type { ReadReply } from "./worker";

export class Opener {
  private worker: Worker | undefined;
  /** One thing is opened at a time, in the order given. */
  private queue = Promise.resolve();
  /** A plan that waits for the player to open its room. */
  private planWithoutRoom: FilePlan | undefined;

  constructor(private readonly app: AppState) {}

  open(given: (File | string)[], subject: string): void {
    this.queue = this.queue
      .then(() => this.openNow(given, subject))
      .catch((error: unknown) => showProblem(`Cannot open ${subject}: ${messageOf(error)}`));
  }

  private async openNow(given: (File | string)[], subject: string): Promise<void> {
    const linked = typeof given[0] === "string" && withLink(this.app.workspace, given[0]);
    if (linked) {
      hideNotice();
      return this.app.commit(linked);
    }
    showNotice(`Reading ${subject}…`);
    const result = await this.read(given);
    hideNotice();
    if (result.kind === "part") showNotice(result.request);
    else if (result.kind === "plan") this.openPlan(result.plan);
    else {
      if (result.warning) showProblem(result.warning);
      this.openRooms(result.roomSet, result.plan);
    }
  }

  private read(given: (File | string)[]): Promise<ReadResult> {
    const worker = (this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<ReadReply>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.result);
      worker.onerror = () => {
        this.worker = undefined;
        reject(new Error("the reader's worker did not run; try again, or reload the page"));
      };
      worker.postMessage(given);
    });
  }

  /** Adds the rooms, and goes to one that has a plan. `given` is a plan that came with them but names none. */
  private openRooms({ entries, world }: Omit<RoomSet, "id">, given: FilePlan | undefined): void {
    const rooms = entries.map(({ room }) => room);
    const planned = entries.findIndex(({ plan, isStanding }) => plan && !isStanding);
    const plan = given ?? (planned < 0 ? this.planWithoutRoom : undefined);
    const isOnlyRoom = plan && rooms.length === 1 && mayBeFor(plan, rooms[0]);
    const roomIndex = !plan ? -1 : isOnlyRoom ? 0 : indexOfRoomFor(rooms, plan);
    const entriesWithPlan = entries.map((entry, index) =>
      index === roomIndex ? { room: entry.room, plan } : entry,
    );
    if (roomIndex >= 0) this.planWithoutRoom = undefined;
    else if (plan) this.askForRoom(plan);
    this.app.commit(
      withRoomSet(
        this.app.workspace,
        { entries: entriesWithPlan, world },
        roomIndex < 0 ? Math.max(planned, 0) : roomIndex,
      ),
    );
  }

  private openPlan(plan: FilePlan): void {
    const { workspace, work } = this.app;
    const listed = [{ id: workspace.current, entry: work }, ...openedRooms(workspace), ...SAMPLES];
    const index = indexOfRoomFor(
      listed.map(({ entry }) => entry.room),
      plan,
    );
    if (index < 0) return this.askForRoom(plan);
    const { id, entry } = listed[index];
    if (plan.name === undefined || plan.name !== entry.room.name)
      showNotice(
        `The plan names no room. It is shown in ${entry.room.name ?? "the unnamed room"}, whose ground it fits.`,
      );
    this.showPlan(plan, entry.room, worldOf({ ...workspace, current: id }));
  }

  private showPlan(plan: FilePlan, room: FileRoom, world: RoomSet["world"]): void {
    this.planWithoutRoom = undefined;
    this.app.commit(withRoomSet(this.app.workspace, { entries: [{ room, plan }], world }));
  }

  private askForRoom(plan: FilePlan): void {
    this.planWithoutRoom = plan;
    const name = plan.name === undefined ? "" : ` ${describe(plan.name)}`;
    showNotice(
      `The plan${name} is for none of the rooms here. Open its room, and the plan joins it.`,
      {
        "Use the current room": () => this.showPlan(plan, this.app.work.room, []),
        "Drop the plan": () => (this.planWithoutRoom = undefined),
      },
    );
  }
}
