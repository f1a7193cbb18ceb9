import type { Position } from "./geometry";

/** The game's constants from `TOP` to `TOP_LEFT`. */
export type Direction = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** Each link once, under its first role. Null where there is none. */
export interface LinkRoles {
  hub: Position | null;
  controller: Position | null;
  /** The link of each source, in the room's order. */
  sources: (Position | null)[];
  others: Position[];
}

/** Each container once, under its first role. Null where there is none. */
export interface ContainerRoles {
  sources: (Position | null)[];
  mineral: Position | null;
  controller: Position | null;
  others: Position[];
}

export interface SpawnDirections extends Position {
  /** The best first. None leads onto a parked creep, into a pocket or outside. */
  directions: Direction[];
}

export interface BoostSpot {
  lab: Position;
  spot: Position;
}

/** A connected stretch of the perimeter. */
export interface Section {
  /** The section's ramparts and walls. */
  walls: Position[];
  /** The ramparts on which a defender can stand. */
  posts: Position[];
  /** Where attackers stand to hit it. */
  attackSpots: Position[];
  /** The sides from which they get there, as `FIND_EXIT_TOP` and the like. */
  exits: (1 | 3 | 5 | 7)[];
  /** The damage of all towers on the section's worst attack spot. */
  towerDamage: number;
}

/** What a bot needs to run a base at one level, as plain data. What the base lacks is empty or null. */
export interface Runbook {
  links: LinkRoles;
  containers: ContainerRoles;
  /** Every spawn and extension, in the order to drain them so that the refill is short. */
  energyOrder: Position[];
  spawnDirections: SpawnDirections[];
  /** Where a creep is boosted without blocking a lane, the best first. */
  boostSpots: BoostSpot[];
  /** Safe tiles off the roads where idle creeps shut nothing off, the nearest first. */
  parking: Position[];
  /** A safe 2×2 in which defenders form up. */
  muster: Position[];
  sections: Section[];
  /** The storage, the terminal, the spawns and the towers, the most valuable first. */
  keyRamparts: Position[];
}

/** One tick of a filler: it stands here, acts, and steps to the next tick's tile. */
export interface FillStep extends Position {
  fill?: Position;
  withdraw?: true;
}

export interface NukeRampart extends Position {
  hits: number;
}
