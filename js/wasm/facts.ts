// Generated from the C++ by `npm run build:wasm`.

export const STRUCTURE_TYPES = ["spawn","extension","tower","storage","terminal","lab","factory","powerSpawn","nuker","observer","link","constructedWall","extractor","container","road","rampart"] as const;
export type StructureType = (typeof STRUCTURE_TYPES)[number];
export const OBSTACLE_TYPES: readonly StructureType[] = ["spawn","extension","tower","storage","terminal","lab","factory","powerSpawn","nuker","observer","link","constructedWall"];
/** How many of each structure a controller allows, from level 1 on. */
export const GAME_LIMITS: Record<StructureType, readonly number[]> = {
  spawn: [1, 1, 1, 1, 1, 1, 2, 3],
  extension: [0, 5, 10, 20, 30, 40, 50, 60],
  tower: [0, 0, 1, 1, 2, 2, 3, 6],
  storage: [0, 0, 0, 1, 1, 1, 1, 1],
  terminal: [0, 0, 0, 0, 0, 1, 1, 1],
  lab: [0, 0, 0, 0, 0, 3, 6, 10],
  factory: [0, 0, 0, 0, 0, 0, 1, 1],
  powerSpawn: [0, 0, 0, 0, 0, 0, 0, 1],
  nuker: [0, 0, 0, 0, 0, 0, 0, 1],
  observer: [0, 0, 0, 0, 0, 0, 0, 1],
  link: [0, 0, 0, 0, 2, 3, 4, 6],
  constructedWall: [0, 2500, 2500, 2500, 2500, 2500, 2500, 2500],
  extractor: [0, 0, 0, 0, 0, 1, 1, 1],
  container: [5, 5, 5, 5, 5, 5, 5, 5],
  road: [2500, 2500, 2500, 2500, 2500, 2500, 2500, 2500],
  rampart: [0, 2500, 2500, 2500, 2500, 2500, 2500, 2500],
};
export const TOP_LEVEL = 8;
export const MOST_OF_A_STRUCTURE = 2500;
export const MOST_SOURCES = 4;
export const QUICK_EFFORT = 8;
export const NORMAL_EFFORT = 100;
export const THOROUGH_EFFORT = 3800;
export const MOST_EFFORT = 1000000;
export const DEFAULT_PRIORITY = 100;
export const HIGHEST_PRIORITY = 10000;
export const TOWER_BEST_DAMAGE = 600;
export const TOWER_BEST_RANGE = 5;
export const TOWER_WORST_RANGE = 20;
export const TOWER_FALLOFF = 30;
export const NO_WAY = -1;
/** Tells one release's search from another's. */
export const SOURCES_HASH = 0x13c16fc5;
