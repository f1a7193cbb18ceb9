import { BastionError, type CutExplanation, explainCut, type Position } from "screeps-bastion";
import { showPosition } from "../../model/geometry";
import type { Sketch } from "./sketch";

export const MOST_PADDING = 5;

export interface CutSettings {
  padding: number;
  closestTo: "center" | "exits";
}

export const DEFAULT_CUT: CutSettings = { padding: 0, closestTo: "center" };

export interface CutResult {
  cut: CutExplanation | null;
  /** The center tiles that no rampart can protect. */
  unsealable: Position[];
  explanation: string;
  milliseconds: number;
}

function explainProof({ walls: { length } }: CutExplanation): string {
  if (length === 0) return "No exit leads to the center, so it needs no rampart.";
  if (length === 1) return "An attack route reaches the center, so it takes at least one rampart.";
  return (
    `${length} attack routes reach the center, and no rampart could block two of them. ` +
    `So nothing less than ${length} will do.`
  );
}

function explainUnsealable(unsealable: Position[], { padding }: CutSettings): string {
  const tiles =
    unsealable.length === 1
      ? `The center tile at ${showPosition(unsealable[0])}, crossed out in red, is`
      : `${unsealable.length} center tiles, crossed out in red, are`;
  const rule = "The game allows no rampart on or beside an exit";
  return padding > 0
    ? `${tiles} too near an exit. ${rule}, and the padding allows none within range ${padding} ` +
        "of the center. Lower the padding, move the center or wall the exit up."
    : `${tiles} too near an exit. ${rule}, so none fits in between. ` +
        "Move the center or wall the exit up.";
}

export function solve({ terrain, center }: Sketch, settings: CutSettings): CutResult {
  const nothing = { cut: null, unsealable: [], milliseconds: 0 };
  if (!center.includes(1)) {
    return { ...nothing, explanation: "There is nothing to protect. Paint a center." };
  }
  const start = performance.now();
  try {
    const cut = explainCut(terrain, center, settings);
    const milliseconds = performance.now() - start;
    return { cut, unsealable: [], explanation: explainProof(cut), milliseconds };
  } catch (error) {
    if (!(error instanceof BastionError) || error.code !== "UNSEALABLE") throw error;
    const unsealable = error.positions;
    return { ...nothing, unsealable, explanation: explainUnsealable(unsealable, settings) };
  }
}
