// The rooms to choose from: those that the player opened, and the samples.

import type { PlanLike } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import samples from "./sample-rooms.json";
import type { Shell } from "./tab";

/** A room, and the plan that came with it. */
export interface Entry {
  room: FileRoom;
  plan?: PlanLike;
}

export class Library implements Shell {
  readonly samples: readonly Entry[] = samples.map((room) => ({ room }));
  opened: readonly Entry[] = [];
  current = this.samples[0];
  private readonly listeners: (() => void)[] = [];

  room(): FileRoom {
    return this.current.room;
  }

  /** Every room, with the current one first. */
  rooms(): FileRoom[] {
    return [this.current, ...this.opened, ...this.samples].map(({ room }) => room);
  }

  onRoomChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  choose(entry: Entry): void {
    this.current = entry;
    for (const listener of this.listeners) listener();
  }

  /** Puts the entries before those opened earlier, and chooses the first. */
  add(entries: readonly Entry[]): void {
    this.opened = [...entries, ...this.opened];
    this.choose(entries[0]);
  }
}
