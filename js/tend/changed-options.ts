// A room keeps its plan when the options change. The player is told so, once.

import { log } from "../game/host";
import { readOptions } from "../input/values";
import { PLAN_OPTIONS, readPlanOptions } from "../plan/options";
import { digestOf } from "../stored/envelope";
import { messageOf } from "./status";
import type { OptionsRecord } from "./store";
import type { TendedRoom } from "./tended-room";

/** Ticks between two comparisons, each of which calls the setting `options`. */
export const OPTIONS_TICKS = 5;

/** The options that are read into a field of another name. */
const OPTION_OF: Partial<Record<string, string>> = {
  earningsPriority: "priorities",
  fastFiller: "stamps",
};

let defaults: Record<string, unknown> | undefined;

/** A digest of each option that differs from its default. What stands is left out, as it follows the room. */
export function digestsOf(given: unknown): OptionsRecord["digests"] {
  const digests: OptionsRecord["digests"] = {};
  if (given === undefined) return digests;
  const options = readPlanOptions({ ...readOptions(given, PLAN_OPTIONS), standing: undefined });
  defaults ??= readPlanOptions({});
  for (const [field, value] of Object.entries(options)) {
    const text = JSON.stringify(value);
    const name = OPTION_OF[field] ?? field;
    if (text !== JSON.stringify(defaults[field])) digests[name] = digestOf(text, digests[name]);
  }
  return digests;
}

/** A plan that we did not make is compared with the options under which it was first seen. */
export function reportChangedOptions(
  { room, record }: TendedRoom,
  optionsNow: () => unknown,
): void {
  let change: string | undefined;
  try {
    const now = digestsOf(optionsNow());
    const then = (record.options ??= { digests: now }).digests;
    const names = Object.keys({ ...then, ...now }).filter((name) => now[name] !== then[name]);
    if (names.length > 0) change = `Its options have changed: ${names.sort().join(", ")}`;
  } catch (error) {
    change = `Its options are wrong: ${messageOf(error)}`;
  }
  const options = (record.options ??= { digests: {} });
  const said = change === undefined ? undefined : digestOf(change);
  if (said === options.said) return;
  if (change === undefined) return void delete options.said;
  options.said = said;
  log(
    `${room.name} keeps its plan. ${change}. To plan it anew, call setPlan("${room.name}", null)`,
  );
}
