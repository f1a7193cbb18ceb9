// The colony across its rooms, as a picture in the board's place.

import { colonyToSvg, type PlanLike, planRemotes } from "screeps-bastion";
import type { FileRoom, FileWorldRoom } from "../../formats";
import { rangeBetween } from "../../model/geometry";
import { coordinatesOf } from "../../model/room-names";
import { element } from "../shell/dom";
import { messageOf } from "../shell/notice";

/** Rooms matter up to twice the mines' usual reach, since a home that far away can claim a mine. */
const FARTHEST_ROOM = 4;

/** The part of a world that matters to a room. Empty if the room has no place in it. */
export function neighborsOf(
  { name = "" }: FileRoom,
  world: readonly FileWorldRoom[],
): FileWorldRoom[] {
  const home = coordinatesOf(name);
  return world.filter((other) => {
    const at = coordinatesOf(other.name);
    const range = home && at ? rangeBetween(at, home) : 0;
    return range > 0 && range <= FARTHEST_ROOM;
  });
}

export function createColonyView() {
  const frame = element("div", { className: "colony", hidden: true });
  let drawn: PlanLike | undefined;
  return {
    element: frame,
    /** Without a plan, the colony is hidden and the board shows. */
    show(room: FileRoom, plan: PlanLike | undefined, world: readonly FileWorldRoom[]): void {
      frame.hidden = !plan;
      if (!plan || plan === drawn) return;
      drawn = plan;
      try {
        const remotes = planRemotes(room, plan, world);
        const src = `data:image/svg+xml,${encodeURIComponent(colonyToSvg(room, plan, remotes, world))}`;
        const alt = `The colony: ${remotes.sources.length} remote sources earn ${remotes.net.toFixed(1)} energy a tick`;
        frame.replaceChildren(element("img", { src, alt }));
      } catch (error) {
        frame.replaceChildren(
          element("p", { className: "problem" }, `Cannot plan the mines: ${messageOf(error)}`),
        );
      }
    },
  };
}
