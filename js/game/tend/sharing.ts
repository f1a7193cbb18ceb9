// Shares the player's construction sites among the rooms: each next one goes to the room that has
// the fewest. A room gives up a site that nobody has worked on where another needs the place more.

import type { LiveStructure } from "../live-room";
import { freePlaces, takePlaces } from "../site-quota";
import type { Works } from "./works";

/** Places left for the player's own code. Only a vital site takes one. */
export const RESERVED_PLACES = 10;
/** Sites placed or withdrawn in a tick, at 0.2 ms each. */
const ORDERS_A_TICK = 30;

/** Runs a room's part. False if that failed, which takes the room out of the sharing. */
export type Guard = (works: Works, part: () => void) => boolean;

class Sharing {
  /** Free now, and free in the next tick through this tick's withdrawals. */
  private free: number;
  private freed = 0;
  private orders = ORDERS_A_TICK;
  /** The places that rooms are to get in the next tick. */
  private readonly promised = new Map<Works, number>();
  private readonly waiting: Set<Works>;

  constructor(
    private readonly rooms: readonly Works[],
    private readonly sitesPerRoom: number,
    private readonly guard: Guard,
  ) {
    this.free = freePlaces(rooms.map(({ room }) => room));
    this.waiting = new Set(rooms);
  }

  run(): void {
    const before = this.rooms.map(({ open }) => open);
    for (const works of this.rooms) this.placeVital(works);
    while (this.orders > 0) {
      const hungry = Array.from(this.waiting).filter(
        (works) => works.next && this.shareOf(works) < this.sitesPerRoom,
      );
      if (hungry.length === 0) break;
      const poorest = hungry.reduce((best, each) =>
        this.shareOf(each) < this.shareOf(best) ? each : best,
      );
      if (this.free > RESERVED_PLACES) this.place(poorest);
      else if (!this.takeFromRicher(poorest, RESERVED_PLACES, this.shareOf(poorest) + 1)) break;
    }
    this.rooms.forEach(({ room, open }, index) => takePlaces(room, open - before[index]));
  }

  private shareOf(works: Works): number {
    return works.open + (this.promised.get(works) ?? 0);
  }

  private place(works: Works): void {
    const { open } = works;
    const isSound = this.guard(works, () => {
      if (!works.place()) this.free = 0;
    });
    if (!isSound) this.waiting.delete(works);
    this.free -= works.open - open;
    this.orders--;
  }

  private withdraw(works: Works, site: LiveStructure): void {
    if (!this.guard(works, () => works.withdraw(site))) this.waiting.delete(works);
    this.freed++;
    this.orders--;
  }

  private placeVital(works: Works): void {
    while (works.next?.isVital && this.waiting.has(works)) {
      const [idle] = works.open >= this.sitesPerRoom ? works.idleSites() : [];
      if (idle) this.withdraw(works, idle);
      if (this.free > 0) this.place(works);
      else {
        if (!idle) this.takeFromRicher(works, 0, 0);
        this.waiting.delete(works);
      }
    }
  }

  /**
   * Frees a place for `poor` beyond the `reserve`, from rooms that have more sites than `least`.
   * It withdraws nothing and returns false if they cannot spare enough.
   */
  private takeFromRicher(poor: Works, reserve: number, least: number): boolean {
    const offers = this.rooms.map((works) => ({
      works,
      open: works.open,
      idle: works.open > least ? works.idleSites() : [],
    }));
    const taken: [Works, LiveStructure][] = [];
    while (this.free + this.freed + taken.length <= reserve) {
      const able = offers.filter(({ open, idle }) => open > least && idle.length > 0);
      if (able.length === 0) return false;
      const richest = able.reduce((best, each) => (each.open > best.open ? each : best));
      richest.open--;
      taken.push([richest.works, richest.idle.shift() as LiveStructure]);
    }
    for (const [works, site] of taken) this.withdraw(works, site);
    this.freed--;
    const promised = (this.promised.get(poor) ?? 0) + 1;
    this.promised.set(poor, promised);
    if (promised >= poor.wantedCount) this.waiting.delete(poor);
    return true;
  }
}

export function shareSites(rooms: readonly Works[], sitesPerRoom: number, guard: Guard): void {
  const isHungry = ({ next, open }: Works) => next && (open < sitesPerRoom || next.isVital);
  if (sitesPerRoom > 0 && rooms.some(isHungry)) new Sharing(rooms, sitesPerRoom, guard).run();
}
