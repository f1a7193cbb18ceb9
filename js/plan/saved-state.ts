// A saved planner: a fingerprint of the release, the room and the options, then the search's bytes.

import { seal, unseal } from "../stored/envelope";
import { fingerprintOf, type Problem } from "./problem";

const TAG = "bs1";
const FINGERPRINT_BYTES = 4;

export function saveState(problem: Problem, search: Uint8Array): string {
  const bytes = new Uint8Array(FINGERPRINT_BYTES + search.length);
  new DataView(bytes.buffer).setUint32(0, fingerprintOf(problem), true);
  bytes.set(search, FINGERPRINT_BYTES);
  return seal(TAG, bytes);
}

/** Whether `text` is whole, whatever it was saved for. */
export const isSavedState = (text: string) => unseal(TAG, text) !== undefined;

/** The search's bytes, if `text` was saved for this very problem. */
export function loadState(problem: Problem, text: string): Uint8Array | undefined {
  const bytes = unseal(TAG, text);
  if (bytes === undefined || bytes.length <= FINGERPRINT_BYTES) return undefined;
  const isOurs = new DataView(bytes.buffer).getUint32(0, true) === fingerprintOf(problem);
  return isOurs ? bytes.subarray(FINGERPRINT_BYTES) : undefined;
}
