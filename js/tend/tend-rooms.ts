import { defaultClock } from "../game/clock";
import type { LiveRoom } from "../game/live-room";
import { game, log, type OwnRoom, ownRooms } from "../game/host";
import { globals } from "./globals";
import { RemoteMining, withdrawLeftSites } from "./remotes/remote-mining";
import { readSettings, type Settings, type TendSettings } from "./settings";
import { shareSites } from "./sharing";
import { messageOf, type RoomStatus, troubled } from "./status";
import { RoomTender } from "./room-tender";
import { Store } from "./store";
import type { RoomBuilder } from "./room-builder";

/** The bucket below which planning leaves the CPU to the rest of the bot. */
const LOW_BUCKET = 1000;
/** Planning stops this far short of the CPU at which the game ends a tick. */
const TICK_MARGIN_MS = 50;

let turns = 0;
/** The last line logged about all rooms together, while it holds. */
let notice: string | undefined;

function notify(line: string | undefined): void {
  if (line !== undefined && line !== notice) log(line);
  notice = line;
}

// The Simulation room has neither a bucket nor a limit.
const isBucketLow = () => (game().cpu?.bucket ?? Infinity) < LOW_BUCKET;
const deadlineFrom = (start: number, { cpu }: Settings) =>
  Math.min(start + cpu, (game().cpu?.tickLimit ?? Infinity) - TICK_MARGIN_MS);

/** The rooms take turns, the one that has waited longest first, until the budget is spent. */
function planInTurn(waiting: RoomTender[], settings: Settings, deadline: number): void {
  if (isBucketLow()) return notify(`planning waits until the CPU bucket holds ${LOW_BUCKET}`);
  const start = defaultClock();
  waiting.sort((one, other) => one.lastTurn - other.lastTurn);
  for (let now = start, index = 0; index < waiting.length && now < deadline; index++) {
    const tender = waiting[index];
    tender.lastTurn = ++turns;
    const isSound = tender.guard(() => tender.plan(settings, deadline - now));
    now = defaultClock();
    // A search that goes on has had the whole budget. So has any, where the clock stands still.
    if (isSound && (tender.needsPlan || now === start)) break;
  }
}

/** Derives anew what `getBase` needs in the first room that has changed. One takes most of a usual budget. */
function refreshOneBase(rooms: readonly OwnRoom[], store: Store, cpuLeft: () => number): void {
  for (const room of rooms) {
    const kept = globals.bases.get(room.name);
    const record = kept && store.recordOf(room.name);
    if (!kept || !record || kept.packed !== record.plan || !kept.cache.isStale(room, record))
      continue;
    if (cpuLeft() > 0)
      globals.tenders.get(room.name)?.guard(() => kept.cache.refresh(room, record));
    return;
  }
}

function tend(
  rooms: readonly OwnRoom[],
  store: Store,
  given: Settings,
): Record<string, RoomStatus> {
  const { tenders, bases } = globals;
  const mining = (globals.mining = given.miningFor && (globals.mining ?? new RemoteMining()));
  const settings = mining?.arrive(rooms, store, given) ?? given;
  const present = rooms.map((room) => {
    const tender = tenders.get(room.name) ?? new RoomTender();
    tenders.set(room.name, tender);
    tender.arrive(room, store, settings);
    return tender;
  });
  for (const name of tenders.size > rooms.length ? Array.from(tenders.keys()) : []) {
    if (rooms.some((room) => room.name === name)) continue;
    tenders.delete(name);
    bases.delete(name);
  }
  store.noteLosses(tenders);

  const waiting = present.filter(({ needsPlan }) => needsPlan);
  const deadline = deadlineFrom(defaultClock(), settings);
  if (waiting.length > 0) planInTurn(waiting, settings, deadline);
  else notify(undefined);
  const cpuLeft = () => (waiting.length > 0 || isBucketLow() ? 0 : deadline - defaultClock());
  if (bases.size > 0) refreshOneBase(rooms, store, cpuLeft);
  mining?.plan((name) => tenders.get(name)?.blueprint, cpuLeft());

  const building: RoomBuilder[] = [];
  for (const tender of present) {
    if (tender.guard(() => tender.build(settings)) && tender.builder) building.push(tender.builder);
  }
  shareSites(
    building,
    settings.sitesPerRoom,
    ({ room }, part) => !!tenders.get(room.name)?.guard(part),
  );
  mining?.build(building, settings);
  withdrawLeftSites(store, mining);

  const statuses: Record<string, RoomStatus> = {};
  rooms.forEach(({ name }, index) => {
    const remotes = mining?.statusOf(name);
    statuses[name] = present[index].report(settings);
    if (remotes) statuses[name].remotes = remotes;
  });
  return statuses;
}

/**
 * Plans, stores and builds every room that the player owns, and gives the status of each by name.
 * Call it once in every tick. It throws only for wrong `settings`.
 */
export function tendRooms<Room extends LiveRoom = LiveRoom>(
  settings?: TendSettings<Room>,
): Record<string, RoomStatus> {
  const checked = readSettings(settings);
  const rooms = ownRooms();
  let store: Store;
  try {
    store = new Store();
  } catch (error) {
    notify(messageOf(error));
    const statuses: Record<string, RoomStatus> = {};
    for (const { name } of rooms) statuses[name] = troubled(messageOf(error));
    return statuses;
  }
  return tend(rooms, store, checked);
}
