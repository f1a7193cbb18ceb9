import type { FileRoom } from "../../formats";

export interface Shell {
  room(): FileRoom;
  onRoomChange(listener: () => void): void;
}

export interface Tab {
  element: HTMLElement;
  show?(): void;
  hide?(): void;
  undo(): void;
  redo(): void;
  /** Gets the keys pressed outside text fields, and says whether it used this one. */
  key?(event: KeyboardEvent): boolean;
}
