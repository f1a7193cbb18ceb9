import type { FileWorldRoom } from "../../entries/formats";
import type { WorldRoom } from "../../entries/index";
import { coordinatesOf, roomNameAt, roomsAround } from "../../model/room-names";

/** Gives the part of the world that a room's rating depends on, which is all that a worker is sent. */
export function neighborhoodsIn(
  world: FileWorldRoom[],
  reach: number,
): (name: string) => WorldRoom[] {
  const rooms = new Map(world.map((room) => [room.name, room]));
  const hasOwners = world.some(({ owner }) => owner);
  return (name) => {
    const middle = coordinatesOf(name);
    const within = (radius: number) =>
      middle ? roomsAround(middle, radius).flatMap((at) => rooms.get(roomNameAt(at)) ?? []) : [];
    return [...(hasOwners ? within(2 * reach).filter(({ owner }) => owner) : []), ...within(reach)];
  };
}
