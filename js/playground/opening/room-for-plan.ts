// Finds the room of a plan that came without one.

import type { FilePlan, FileRoom } from "../../formats";
import { gameNameOf } from "../../formats/names";
import { type Position, rangeBetween } from "../../model/geometry";
import { isSameTile, sitesOf, suitsRoom } from "../document/design";

/** A plan without a terrain. Some files give its room's controller. */
export type LonePlan = FilePlan & { controller?: Position };

/** A plan for a room of its own name may have this share of its structures where the game allows none. */
const MOST_MISFITS = 0.05;

const plainNameOf = (name: string | undefined) => gameNameOf(name) ?? name;

export const isNamedAfter = ({ name }: LonePlan, room: FileRoom): boolean =>
  name !== undefined && plainNameOf(name) === plainNameOf(room.name);

/** Whether the plan can be for the room. A name alone says little, since each shard and server has the same ones. */
export function fits(plan: LonePlan, room: FileRoom): boolean {
  const isNamed = isNamedAfter(plan, room);
  const namesAnother = !isNamed && gameNameOf(plan.name) && room.name !== undefined;
  if (namesAnother || (plan.controller && !isSameTile(plan.controller, room.controller)))
    return false;
  const sites = sitesOf(plan);
  const misfits = sites.filter((site) => !suitsRoom(site, room));
  return misfits.length <= (isNamed ? MOST_MISFITS * sites.length : 0);
}

/** A sample has a name of the game's and a terrain of its own, so a plan must also mine there. */
export function fitsSample(plan: LonePlan, sample: FileRoom): boolean {
  const isMined = (source: Position) =>
    plan.buildings.container.some((container) => rangeBetween(container, source) === 1);
  return fits(plan, sample) && (plan.controller !== undefined || sample.sources.every(isMined));
}

/** The first of the `candidates` that has the plan's name, or else the first. */
export function bestFor<Candidate>(
  plan: LonePlan,
  candidates: readonly Candidate[],
  roomOf: (candidate: Candidate) => FileRoom,
): Candidate | undefined {
  return candidates.find((each) => isNamedAfter(plan, roomOf(each))) ?? candidates[0];
}
