import type { Position } from "./geometry";

/** A room, checked and copied. */
export interface RoomData {
  name: string | undefined;
  terrain: Uint8Array;
  controller: Position;
  sources: Position[];
  mineral: Position | undefined;
}
