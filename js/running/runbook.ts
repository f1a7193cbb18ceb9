import type { Direction, Runbook, Section } from "../model/runbook";
import type * as Wire from "../wasm/planner";
import { ask, type PlanAtLevel } from "./plan-at-level";

export function deriveRunbook(base: PlanAtLevel): Runbook {
  return ask(base, (exchange, about) => {
    const book = exchange.unwrap(exchange.module.runbook(...about));
    const list = (block: Wire.Block<"Position">) => exchange.positionsOf(block);
    const { links, containers } = book;
    return {
      links: {
        hub: links.hub ?? null,
        controller: links.controller ?? null,
        sources: links.sources.map((at) => at ?? null),
        others: list(links.others),
      },
      containers: {
        sources: containers.sources.map((at) => at ?? null),
        mineral: containers.mineral ?? null,
        controller: containers.controller ?? null,
        others: list(containers.others),
      },
      energyOrder: list(book.energyOrder),
      spawnDirections: book.spawnDirections.map(({ at, directions }) => ({
        ...at,
        directions: exchange.integersOf(directions) as Direction[],
      })),
      boostSpots: book.boostSpots,
      parking: list(book.parking),
      muster: list(book.muster),
      sections: book.sections.map((section) => ({
        walls: list(section.walls),
        posts: list(section.posts),
        attackSpots: list(section.attackSpots),
        exits: exchange.integersOf(section.exits) as Section["exits"],
        towerDamage: section.towerDamage,
      })),
      keyRamparts: list(book.keyRamparts),
    };
  });
}
