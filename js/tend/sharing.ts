// Shares the player's construction sites among the rooms: each next one goes to the room that has
// the fewest. A site that nobody has worked on gives its place up to a more urgent job in its room,
// or to a room that has fewer.

import { type Build, isCover } from "../construction/job";
import { ERR_FULL, OK } from "../game/orders";
import { freePlaces, mostSites, takePlaces } from "../game/site-quota";
import type { Budget } from "./budget";
import type { RoomBuilder } from "./room-builder";

/** Places left for the player's own code. Only a vital site takes one. */
export const RESERVED_PLACES = 10;

/** The places of each of so many rooms, if all want theirs. */
export const evenShareOf = (rooms: number): number =>
  Math.max(Math.floor((mostSites() - RESERVED_PLACES) / rooms), 1);

/** Runs a room's part. False if that failed, which takes the room out of the sharing. */
export type Guard = (builder: RoomBuilder, part: () => void) => boolean;

/** The idle site of the room's least urgent job, if its next one is more urgent. */
function lesserSiteOf({ wanted, idle }: RoomBuilder): Build | undefined {
  return wanted.length > 0 && idle.length > 0 && idle[0].priority < wanted[0].priority
    ? idle[0]
    : undefined;
}

/** What a room keeps, however few sites another has. */
const isEssential = (build: Build) =>
  build.structureType === "spawn" || build.structureType === "tower" || isCover(build);

class Sharing {
  /** The places that are free now, and those that this tick's withdrawals free for the next. */
  private free: number;
  private freed = 0;
  /** The places that rooms are to get in the next tick. */
  private readonly promised = new Map<RoomBuilder, number>();
  private readonly waiting: Set<RoomBuilder>;

  constructor(
    private readonly rooms: readonly RoomBuilder[],
    private readonly sitesPerRoom: number,
    private orders: number,
    private readonly guard: Guard,
  ) {
    this.free = freePlaces(rooms.map(({ room }) => room));
    this.waiting = new Set(rooms);
  }

  run(): void {
    const before = this.rooms.map(({ open }) => open);
    for (const builder of this.rooms) this.placeVital(builder);
    this.shareFreePlaces();
    for (const builder of this.rooms) this.replaceLesserSites(builder);
    this.rooms.forEach(({ room, open }, index) => takePlaces(room, open - before[index]));
  }

  private shareOf(builder: RoomBuilder): number {
    return builder.open + (this.promised.get(builder) ?? 0);
  }

  private wantsPlace(builder: RoomBuilder): boolean {
    // The player's own sites may fill a room's quota, but never keep all of ours out.
    const hasNone = builder.ours === 0 && !this.promised.has(builder);
    return (
      builder.wanted.length > 0 &&
      (this.shareOf(builder) + builder.reserved < this.sitesPerRoom || hasNone)
    );
  }

  private shareFreePlaces(): void {
    while (this.orders > 0) {
      const wanting = Array.from(this.waiting).filter((builder) => this.wantsPlace(builder));
      if (wanting.length === 0) return;
      const poorest = wanting.reduce((best, each) =>
        this.shareOf(each) < this.shareOf(best) ? each : best,
      );
      if (this.free > RESERVED_PLACES) this.place(poorest);
      else if (!this.takeFromRicher(poorest, RESERVED_PLACES, this.shareOf(poorest) + 1)) {
        for (const builder of wanting)
          builder.lacksPlace = builder.ours === 0 && !this.promised.has(builder);
        return;
      }
    }
  }

  /** One site for another leaves the player's count as it is, so it may borrow a reserved place for a tick. */
  private replaceLesserSites(builder: RoomBuilder): void {
    while (this.orders > 0 && this.waiting.has(builder) && !this.promised.has(builder)) {
      const lesser = lesserSiteOf(builder);
      if (!lesser) return;
      if (this.free <= 0) return this.freed > 0 ? undefined : this.withdraw(builder, lesser);
      if (this.place(builder)) this.withdraw(builder, lesser);
    }
  }

  /** Whether the room's next job has taken a place. */
  private place(builder: RoomBuilder): boolean {
    let answer: number | undefined;
    if (!this.guard(builder, () => (answer = builder.placeNext()))) this.waiting.delete(builder);
    if (answer === ERR_FULL) this.free = 0;
    if (answer === OK) this.free--;
    this.orders--;
    return answer === OK;
  }

  private withdraw(builder: RoomBuilder, build: Build): void {
    if (!this.guard(builder, () => builder.withdraw(build))) this.waiting.delete(builder);
    this.freed++;
    this.orders--;
  }

  private placeVital(builder: RoomBuilder): void {
    while (
      builder.wanted.length > 0 &&
      builder.isVital(builder.wanted[0]) &&
      this.waiting.has(builder)
    ) {
      const lesser = builder.open >= this.sitesPerRoom ? lesserSiteOf(builder) : undefined;
      if (this.free > 0) {
        if (this.place(builder) && lesser) this.withdraw(builder, lesser);
        continue;
      }
      if (lesser) this.withdraw(builder, lesser);
      else builder.lacksPlace = !this.takeFromRicher(builder, 0, 0);
      this.waiting.delete(builder);
    }
  }

  /**
   * Frees a place for `poor` beyond the `reserve`, from rooms that have more sites than `least`.
   * It withdraws nothing and returns false if they cannot spare enough.
   */
  private takeFromRicher(poor: RoomBuilder, reserve: number, least: number): boolean {
    const offers = this.rooms.map((builder) => ({
      builder,
      open: builder.open,
      idle: builder.idle.filter((build) => !isEssential(build)),
    }));
    const taken: [RoomBuilder, Build][] = [];
    while (this.free + this.freed + taken.length <= reserve) {
      const able = offers.filter(({ open, idle }) => open > least && idle.length > 0);
      if (able.length === 0) return false;
      const richest = able.reduce((best, each) => (each.open > best.open ? each : best));
      richest.open--;
      taken.push([richest.builder, richest.idle.shift() as Build]);
    }
    for (const [builder, build] of taken) this.withdraw(builder, build);
    this.freed--;
    const promised = (this.promised.get(poor) ?? 0) + 1;
    this.promised.set(poor, promised);
    if (promised >= poor.wanted.length) this.waiting.delete(poor);
    return true;
  }
}

export function shareSites(
  rooms: readonly RoomBuilder[],
  sitesPerRoom: number,
  budget: Budget,
  guard: Guard,
): void {
  const mayPlace = (builder: RoomBuilder) =>
    builder.wanted.length > 0 &&
    (builder.open < sitesPerRoom ||
      builder.ours === 0 ||
      !!lesserSiteOf(builder) ||
      builder.isVital(builder.wanted[0]));
  if (sitesPerRoom === 0 || !rooms.some(mayPlace)) return budget.releaseOrders();
  budget.giveOrders((count) => new Sharing(rooms, sitesPerRoom, count, guard).run());
}
