import { Blueprint } from "../../construction/blueprint";
import { readGround } from "../../game/contents";
import { type OwnRoom, roomInSight } from "../../game/host";
import { checkName } from "../../input/room-name";
import { globals } from "../globals";
import { planIn } from "../plans";
import { Store } from "../store";
import { BaseCache } from "./base-cache";
import { type LiveBase, TickBase } from "./live-base";

/** The base of one of the player's rooms as it stands in this tick, or null while `tendRooms` has no plan for it. */
export function getBase(roomName: string): LiveBase | null {
  checkName(roomName);
  const room = roomInSight(roomName) as OwnRoom | undefined;
  let kept = globals.bases.get(roomName);
  if (room && kept?.base?.room === room) return kept.base;
  const store = new Store();
  if (!room?.controller?.my || !store.has(roomName)) return null;
  const record = store.recordOf(roomName);
  if (!kept || kept.packed !== record.plan) {
    const plan = planIn(store, roomName, record, room);
    if (!plan || record.plan === undefined) return null;
    kept = { packed: record.plan, cache: new BaseCache(new Blueprint(readGround(room), plan)) };
    globals.bases.set(roomName, kept);
  }
  return (kept.base = new TickBase(room, record, kept.cache));
}
