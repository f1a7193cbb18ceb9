// One creep's steps. It pushes on where another creep is in the way, since that one may move or swap
// with it, and goes round once a step has failed.

import type { LiveRoom } from "../../game/live-room";
import type { LiveCreep } from "../../game/objects";
import { ROOM_SIDE, STEPS } from "../../model/facts";
import { positionAt, rangeBetween, tileOf } from "../../model/geometry";
import { type Goal, isBeside, type Way, type Ways } from "./ways";

export class Walker {
  /** The steps of the way around other creeps that the last `headFor` chose: 0 for none, and `Infinity` if it must push. */
  detour = 0;
  private way: Way = [];
  private goal: Goal | undefined;
  /** The tile onto which the creep tried to step in the last tick, and the ticks for which it has not got on. */
  private tried: number | undefined;
  private stuckFor = 0;

  /**
   * Finds the way to the first of `goals`, or where creeps block that, to the nearest. Where they
   * block all, it pushes on. Gives the goal that the way leads to, or undefined if there is none.
   */
  headFor<Kind extends Goal>(
    goals: readonly Kind[],
    { pos }: LiveCreep,
    room: LiveRoom,
    ways: Ways,
  ): Kind | undefined {
    const hasFailed = this.tried !== undefined && this.tried !== tileOf(pos);
    if (hasFailed) ways.noteIdler(room, this.tried as number);
    this.stuckFor = hasFailed ? this.stuckFor + 1 : 0;
    this.tried = undefined;
    this.detour = 0;

    const [first] = goals;
    const isFree = () => !this.way.some((tile) => ways.hasIdler(room, tile));
    if (rangeBetween(pos, first.target) <= 1) {
      // The route's own tile is the best start for the stop after this one.
      this.way = isBeside(pos, first.stand) ? ways.usualWay(pos, first) : [];
      if (this.way.length > 1 || !isFree()) this.way = [];
      return first;
    }
    if (this.next === tileOf(pos)) this.way.pop();
    if (this.goal?.target !== first.target || !isBeside(pos, this.next))
      this.way = ways.usualWay(pos, first);
    this.goal = first;
    if (this.way.length > 0 && this.stuckFor < 2 && isFree()) return first;

    const near = goals.find(({ target }) => rangeBetween(pos, target) <= 1);
    const targets = goals.map(({ target }) => target);
    this.way = near ? [] : ways.wayAround(room, pos, targets, this.stuckFor >= 2);
    this.detour = this.way.length;
    if (!near && this.way.length === 0) {
      this.way = ways.usualWay(pos, first);
      this.detour = Infinity;
      return this.way.length > 0 ? first : undefined;
    }
    return (this.goal = near ?? goals.find(({ target }) => isBeside(target, this.way[0])));
  }

  step(creep: LiveCreep): void {
    this.tried = this.next;
    if (this.tried === undefined) return;
    const { x, y } = positionAt(this.tried, ROOM_SIDE);
    const index = STEPS.findIndex(
      (step) => creep.pos.x + step.x === x && creep.pos.y + step.y === y,
    );
    creep.move((index + 1) as never);
  }

  private get next(): number | undefined {
    return this.way[this.way.length - 1];
  }
}
