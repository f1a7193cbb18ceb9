// One use of an editing tool, from the press to the release.

import type { StructureType } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import type { Position } from "../../model/geometry";
import { isAmong, isSameTile } from "../document/design";
import { tilesTowards } from "../shell/board";
import { added, erased, moved, type Piece, type Pieces, Refusal, topAt } from "./edits";

export type EditTool = "move" | "add" | "erase" | "road" | "rampart";

export class Gesture {
  /** The structures as the gesture has left them so far. */
  pieces: Pieces;
  /** Why the last tile, or any tile of a stroke, was passed over. */
  refusal: string | undefined;
  /** What the tool Move has picked up. */
  readonly held: Piece | undefined;
  private readonly apply: (tile: Position) => Pieces;

  constructor(
    room: FileRoom,
    private readonly original: Pieces,
    tool: EditTool,
    chosenType: StructureType,
    private tile: Position,
  ) {
    this.pieces = original;
    const structureType = tool === "road" || tool === "rampart" ? tool : chosenType;
    const held = (this.held = tool === "move" ? topAt(original, tile) : undefined);
    if (tool === "move") {
      this.apply = (to) => {
        if (!held) throw new Refusal("There is nothing to move on that tile.");
        this.refusal = undefined;
        return moved(room, original, held, to);
      };
    } else if (tool === "erase") this.apply = (at) => erased(this.pieces, topAt(original, at));
    else if (tool !== "add" && isAmong(original, { structureType, ...tile }))
      this.apply = (at) => erased(this.pieces, { structureType, ...at });
    else this.apply = (at) => added(room, this.pieces, { structureType, ...at });
    this.visit(tile);
  }

  get hasChanged(): boolean {
    return this.pieces !== this.original;
  }

  /** Says whether that is another tile. */
  goTo(tile: Position): boolean {
    if (isSameTile(this.tile, tile)) return false;
    for (const each of this.held ? [tile] : tilesTowards(this.tile, tile)) this.visit(each);
    this.tile = tile;
    return true;
  }

  private visit(tile: Position): void {
    try {
      this.pieces = this.apply(tile);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      if (this.held) this.pieces = this.original;
    }
  }
}
