// The setting `priority`, as construction asks it.

import type { Prioritize } from "../construction/queue";
import { describe } from "../errors";
import type { OwnRoom } from "../game/host";
import type { Settings } from "./settings";
import { messageOf } from "./status";

/** Ticks after which the setting is asked again, since it may read the storage or the time. */
export const PRIORITY_TICKS = 50;

export const HELD_BACK = "Your setting priority holds it back.";

/** Asks the setting about the jobs of `home` in the named room. A job for which it fails is held back, and says why. */
export function prioritizeFor(
  { priority }: Settings,
  home: OwnRoom,
  room: string,
): Prioritize | undefined {
  return (
    priority &&
    ((job) => {
      try {
        const answer = priority({ ...job, room }, home);
        if (answer === null) return HELD_BACK;
        if (typeof answer === "number" && !Number.isNaN(answer)) return answer;
        return `Your setting priority must give a number or null, but gave ${describe(answer)}.`;
      } catch (error) {
        return `Your setting priority threw an error: ${messageOf(error)}`;
      }
    })
  );
}
