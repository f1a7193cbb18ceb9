// One use of an editing tool, from the press to the release.

import type { StructureType } from "screeps-bastion";
import type { FileRoom } from "../../formats";
import type { Position } from "../../model/geometry";
import { isAmong, isSameTile } from "../document/design";
import { tilesTowards } from "../shell/board";
import {
  added,
  erased,
  moved,
  type PlanStructure,
  type PlanStructures,
  Refusal,
  topAt,
} from "./edits";

export type EditTool = "move" | "add" | "erase" | "road" | "rampart";

export class Gesture {
  /** The structures as the gesture has left them so far. */
  structures: PlanStructures;
  /** Why the last tile, or any tile of a stroke, was passed over. */
  refusal: string | undefined;
  /** What the tool Move has picked up. */
  readonly held: PlanStructure | undefined;
  private readonly apply: (tile: Position) => PlanStructures;

  constructor(
    room: FileRoom,
    private readonly original: PlanStructures,
    tool: EditTool,
    chosenType: StructureType,
    private tile: Position,
  ) {
    this.structures = original;
    const structureType = tool === "road" || tool === "rampart" ? tool : chosenType;
    const held = (this.held = tool === "move" ? topAt(original, tile) : undefined);
    if (tool === "move") {
      this.apply = (to) => {
        if (!held) throw new Refusal("There is nothing to move on that tile.");
        this.refusal = undefined;
        return moved(room, original, held, to);
      };
    } else if (tool === "erase") this.apply = (at) => erased(this.structures, topAt(original, at));
    else if (tool !== "add" && isAmong(original, { structureType, ...tile }))
      this.apply = (at) => erased(this.structures, { structureType, ...at });
    else this.apply = (at) => added(room, this.structures, { structureType, ...at });
    this.visit(tile);
  }

  get hasChanged(): boolean {
    return this.structures !== this.original;
  }

  /** Moves the gesture on to `tile`, and says whether that is a new tile. */
  goTo(tile: Position): boolean {
    if (isSameTile(this.tile, tile)) return false;
    for (const each of this.held ? [tile] : tilesTowards(this.tile, tile)) this.visit(each);
    this.tile = tile;
    return true;
  }

  private visit(tile: Position): void {
    try {
      this.structures = this.apply(tile);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error.message;
      if (this.held) this.structures = this.original;
    }
  }
}
