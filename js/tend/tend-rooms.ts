import { defaultClock } from "../game/clock";
import type { LiveRoom } from "../game/live-room";
import { game, log, type OwnRoom, ownRooms } from "../game/host";
import { Budget } from "./budget";
import { costsOf } from "./colony-costs";
import { globals } from "./globals";
import { RemoteMining, withdrawLeftSites } from "./remotes/remote-mining";
import { readSettings, type Settings, type TendSettings } from "./settings";
import { evenShareOf, shareSites } from "./sharing";
import { messageOf, type RoomStatus, troubled } from "./status";
import { RoomTender } from "./room-tender";
import { Store } from "./store";
import type { RoomBuilder } from "./room-builder";

/** The bucket below which planning leaves the CPU to the rest of the bot. */
const LOW_BUCKET = 1000;

/** The last line logged about all rooms together, while it holds. */
let notice: string | undefined;

function notify(line: string | undefined): void {
  if (line !== undefined && line !== notice) log(line);
  notice = line;
}

// The Simulation room has no bucket.
const isBucketLow = () => (game().cpu?.bucket ?? Infinity) < LOW_BUCKET;

/** The most urgent first, and of equals the one that has waited longest. */
const inTurn = (tenders: readonly RoomTender[]) =>
  [...tenders].sort((one, other) => other.urgency - one.urgency || one.turnAt - other.turnAt);

/** Brings the rooms' jobs up to date as far as the budget goes, and places the sites of those that are. */
function build(tenders: readonly RoomTender[], settings: Settings, budget: Budget): void {
  const share = evenShareOf(tenders.filter(({ mayBuild }) => mayBuild).length);
  const modest = Math.min(settings.sitesPerRoom, share);
  for (const tender of inTurn(tenders)) {
    if (!tender.build(settings, budget)) continue;
    const { wanted = [], open = 0 } = tender.builder ?? {};
    budget.reserveOrders(Math.max(Math.min(wanted.length, modest - open), 0));
  }
  const building = tenders.map(({ builder }) => builder).filter(Boolean) as RoomBuilder[];
  const guard = ({ room }: RoomBuilder, part: () => void) =>
    !!globals.tenders.get(room.name)?.guard(part);
  // Places that went to the first rooms would only be taken back for those that wait for their turn.
  const isWaited = tenders.some(({ mayBuild, examined }) => mayBuild && !examined);
  const quota = isWaited ? modest : settings.sitesPerRoom;
  shareSites(building, quota, budget, guard);
}

/** The rooms take turns until the budget is spent. Gives those that have got their plan. */
function plan(waiting: readonly RoomTender[], settings: Settings, budget: Budget): RoomTender[] {
  const planned: RoomTender[] = [];
  for (const tender of inTurn(waiting)) {
    const { left } = budget;
    if (!budget.plannerTurn("search", (isLoading) => tender.plan(settings, budget, isLoading)))
      break;
    if (!tender.needsPlan) planned.push(tender);
    // A search that goes on has had the whole budget. So has any, where the clock stands still.
    if (tender.needsPlan || budget.left === left) break;
  }
  return planned;
}

/** Derives anew what `getBase` needs in the first room that has changed. One takes most of a usual budget. */
function refreshOneBase(rooms: readonly OwnRoom[], store: Store, budget: Budget): void {
  for (const room of rooms) {
    const kept = globals.bases.get(room.name);
    const record = kept && store.recordOf(room.name);
    if (!kept || !record || kept.packed !== record.plan || !kept.cache.isStale(room, record))
      continue;
    const refresh = () =>
      globals.tenders.get(room.name)?.guard(() => kept.cache.refresh(room, record));
    return void budget.plannerTurn("routine", refresh);
  }
}

/** Each room's tender, once it has had a look at its room. */
function arrive(rooms: readonly OwnRoom[], store: Store, settings: Settings): RoomTender[] {
  const { tenders, bases } = globals;
  const present = rooms.map((room, index) => {
    const tender = tenders.get(room.name) ?? new RoomTender(index);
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
  return present;
}

function tend(rooms: readonly OwnRoom[], store: Store, settings: Settings, budget: Budget) {
  const present = arrive(rooms, store, settings);
  const isBusy = present.some(({ needsTurn }) => needsTurn);
  // After a global reset, the look at the mines takes about as long as that at the homes.
  const mayRest = !globals.mining && !isBusy && !settings.draw;
  const mining = (globals.mining = settings.miningFor && (globals.mining ?? new RemoteMining()));
  mining?.arrive(rooms, store, settings);
  const awake = mining && mayRest && budget.postpones("scouting") ? undefined : mining;
  awake?.scout(budget);
  if (isBusy) budget.update();
  build(present, settings, budget);

  const waiting = present.filter(({ needsPlan }) => needsPlan);
  const isLow = isBucketLow();
  notify(
    waiting.length > 0 && isLow
      ? `planning waits until the CPU bucket holds ${LOW_BUCKET}`
      : undefined,
  );
  const mayPlan = !isLow && settings.cpu > 0;
  const planned = mayPlan ? plan(waiting, mining?.withSiting(settings) ?? settings, budget) : [];
  if (planned.length > 0) build(planned, settings, budget);
  const hasTime = mayPlan && waiting.length === 0;
  if (hasTime && globals.bases.size > 0) refreshOneBase(rooms, store, budget);
  awake?.work(globals.tenders, settings, budget, hasTime);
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
  const start = defaultClock();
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
  const budget = new Budget(start, checked.cpu, costsOf(rooms), store.refusals);
  const statuses = tend(rooms, store, checked, budget);
  store.refusals = budget.refusals;
  return statuses;
}
