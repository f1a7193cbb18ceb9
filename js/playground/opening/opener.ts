// Opens files, pasted text and links into the workspace, and says what is still missing.

import { describe } from "../../errors";
import type { FileRoom } from "../../formats";
import { gameNameOf } from "../../formats/names";
import type { AppState } from "../document/app-state";
import { isLink, withLink } from "../document/link";
import {
  isSample,
  type ListedRoom,
  openedRooms,
  type RoomSet,
  SAMPLES,
  withRoomSet,
  worldOf,
} from "../document/workspace";
import { hideNotice, messageOf, showNotice, showProblem } from "../shell/notice";
import type { ReadResult } from "./reading";
import { bestFor, fits, fitsSample, isNamedAfter, type LonePlan } from "./room-for-plan";
import type { ReadReply } from "./worker";

export class Opener {
  private worker: Worker | undefined;
  /** One thing is opened at a time, in the order given. */
  private queue = Promise.resolve();
  /** A plan that waits for the player to open its room. */
  private planWithoutRoom: LonePlan | undefined;

  constructor(private readonly app: AppState) {}

  open(given: (File | string)[], subject: string): void {
    this.queue = this.queue
      .then(() => this.openNow(given, subject))
      .catch((error: unknown) => showProblem(`Cannot open ${subject}: ${messageOf(error)}`));
  }

  private async openNow(given: (File | string)[], subject: string): Promise<void> {
    const [first] = given;
    const isShared = isLink(first);
    const linked = isShared && withLink(this.app.workspace, first);
    if (linked) {
      hideNotice();
      return this.app.commit(linked);
    }
    showNotice(`Reading ${subject}…`);
    const result = await this.read(given);
    hideNotice();
    if (result.kind === "part") {
      this.planWithoutRoom = result.plan ?? this.planWithoutRoom;
      showNotice(result.request);
    } else if (result.kind === "plan") this.openPlan(result.plan, isShared);
    else {
      if (result.warning) showProblem(result.warning);
      this.openRooms({ ...result.roomSet, isShared }, result.plan);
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

  /** Adds the rooms, and goes to one that has a plan. `given` is a plan that came with them but names none of them. */
  private openRooms(roomSet: Omit<RoomSet, "id">, given: LonePlan | undefined): void {
    const plan = given ?? this.planWithoutRoom;
    const free = roomSet.entries.filter(({ plan: own, isStanding }) => !own || isStanding);
    const chosen =
      plan &&
      bestFor(
        plan,
        free.filter(({ room }) => fits(plan, room)),
        ({ room }) => room,
      );
    const entries = roomSet.entries.map((entry) =>
      entry === chosen ? { room: entry.room, plan } : entry,
    );
    const planned = chosen
      ? roomSet.entries.indexOf(chosen)
      : entries.findIndex((entry) => entry.plan && !entry.isStanding);
    const hasJoined =
      plan?.controller && entries.some((entry) => entry.plan && fits(plan, entry.room));
    if (chosen ?? hasJoined) this.planWithoutRoom = undefined;
    else if (plan) this.askForRoom(plan);
    this.app.commit(withRoomSet(this.app.workspace, { ...roomSet, entries }, Math.max(planned, 0)));
  }

  private openPlan(plan: LonePlan, isShared: boolean): void {
    const { workspace, work } = this.app;
    const listed = [{ id: workspace.current, entry: work }, ...openedRooms(workspace), ...SAMPLES];
    const isFit = ({ id, entry }: ListedRoom) =>
      (isSample(id) && gameNameOf(plan.name) ? fitsSample : fits)(plan, entry.room);
    const chosen = bestFor(plan, listed.filter(isFit), ({ entry }) => entry.room);
    if (!chosen) return this.askForRoom(plan);
    const { room } = chosen.entry;
    if (!isNamedAfter(plan, room)) {
      const name = gameNameOf(plan.name);
      showNotice(
        `The plan ${name ? `is for ${name}` : "names no room"}. It is shown in ${room.name ?? "the unnamed room"}, whose ground it fits.`,
      );
    }
    this.showPlan(plan, room, { world: worldOf({ ...workspace, current: chosen.id }), isShared });
  }

  private showPlan(plan: LonePlan, room: FileRoom, rest: Omit<RoomSet, "id" | "entries">): void {
    this.planWithoutRoom = undefined;
    this.app.commit(withRoomSet(this.app.workspace, { ...rest, entries: [{ room, plan }] }));
  }

  private askForRoom(plan: LonePlan): void {
    this.planWithoutRoom = plan;
    const name = plan.name === undefined ? "" : ` ${describe(plan.name)}`;
    showNotice(
      `The plan${name} fits none of the rooms here. Open its room, and the plan joins it.`,
      {
        "Use the current room": () => this.showPlan(plan, this.app.work.room, { world: [] }),
        "Drop the plan": () => (this.planWithoutRoom = undefined),
      },
    );
  }
}
