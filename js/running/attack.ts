import { type Position, tileOf } from "../model/geometry";
import { ask, type PlanAtLevel } from "./plan-at-level";

export interface Attack {
  attackers: readonly Position[];
  /** The barriers that are about to fall, or have fallen. */
  failing: readonly Position[];
  /** The tiles on which nukes will land. */
  landings: readonly Position[];
}

/** See `bastion::AttackAnswer`. */
export interface AttackAnswer {
  outside: ReadonlySet<number>;
  underFire: Position[];
  covered: Position[];
  posts: Position[];
  /** The ramparts that close the perimeter again, and then those for repairers. */
  covers: Position[];
}

/** `base` is what stands, and not what is planned. */
export function answerAttack(base: PlanAtLevel, attack: Attack): AttackAnswer {
  return ask(base, (exchange, about) => {
    const answer = exchange.unwrap(
      exchange.module.answerTo(...about, {
        attackers: exchange.sendPositions(attack.attackers),
        failing: exchange.sendPositions(attack.failing),
        landings: exchange.sendPositions(attack.landings),
      }),
    );
    const tiles = (name: keyof typeof answer) => exchange.positionsOf(answer[name]);
    return {
      outside: new Set(tiles("outside").map(tileOf)),
      underFire: tiles("underFire"),
      covered: tiles("covered"),
      posts: tiles("posts"),
      covers: [...tiles("covers"), ...tiles("repairCovers")],
    };
  });
}
