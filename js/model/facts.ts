// Generated from the C++ by `npm run build:wasm`.

export const ROOM_SIDE = 50;
export const NUKE_RANGE = 2;
export const NUKE_DAMAGE = 5000000;
export const NUKE_CENTER_DAMAGE = 10000000;
export const MAX_SIDE = 1024;
export const WALL_BIT = 1;
export const SWAMP_BIT = 2;
export const BLOCKED = 255;
export const TOP_LEVEL = 8;
export const CREEP_RANGE = 3;
export const SWAMP_ROAD_RATIO = 5;
export const TUNNEL_RATIO = 150;
export const MOST_OF_A_STRUCTURE = 2500;
export const MOST_SOURCES = 4;
export const USUAL_PARTS = 300;
export const QUICK_EFFORT = 8;
export const NORMAL_EFFORT = 100;
export const THOROUGH_EFFORT = 3800;
export const MOST_EFFORT = 1000000;
export const DEFAULT_PRIORITY = 100;
export const HIGHEST_PRIORITY = 10000;
export const HOME_ROOM = -1;
export const WHOLE_STORE = -1;
export const WITHDRAW_ACTION = 1;
export const FILL_ACTION = 2;
export const MAZE_OPEN = 0;
export const MAZE_WALL = 1;
export const MAZE_GOAL = 2;
export const MAZE_UNSEEN = 3;

/** A step in each direction, clockwise from north. */
export const STEPS: readonly Readonly<{ x: number; y: number }>[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];

/** A tower's damage by range. Further off, it is the last. */
export const TOWER_DAMAGE: readonly number[] = [
  600, 600, 600, 600, 600, 600, 570, 540, 510, 480, 450, 420, 390, 360, 330, 300, 270, 240, 210,
  180, 150,
];

export const STRUCTURE_TYPES = [
  "spawn",
  "extension",
  "tower",
  "storage",
  "terminal",
  "lab",
  "factory",
  "powerSpawn",
  "nuker",
  "observer",
  "link",
  "constructedWall",
  "extractor",
  "container",
  "road",
  "rampart",
] as const;
export type StructureType = (typeof STRUCTURE_TYPES)[number];
export const OBSTACLE_TYPES: readonly StructureType[] = [
  "spawn",
  "extension",
  "tower",
  "storage",
  "terminal",
  "lab",
  "factory",
  "powerSpawn",
  "nuker",
  "observer",
  "link",
  "constructedWall",
];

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

/** The energy that it takes to build each type on plain ground. */
export const BUILD_ENERGY: Record<StructureType, number> = {
  spawn: 15000,
  extension: 3000,
  tower: 5000,
  storage: 30000,
  terminal: 100000,
  lab: 50000,
  factory: 100000,
  powerSpawn: 100000,
  nuker: 100000,
  observer: 8000,
  link: 5000,
  constructedWall: 1,
  extractor: 5000,
  container: 5000,
  road: 300,
  rampart: 1,
};

/** Where the game accepts a type, beside open ground away from the exits. */
export const PLACEMENT = {
  spawn: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  extension: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  tower: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  storage: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  terminal: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  lab: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  factory: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  powerSpawn: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  nuker: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  observer: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  link: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  constructedWall: { besideExit: false, inRock: false, onMineral: false, sharesTile: false },
  extractor: { besideExit: false, inRock: false, onMineral: true, sharesTile: false },
  container: { besideExit: true, inRock: false, onMineral: false, sharesTile: false },
  road: { besideExit: true, inRock: true, onMineral: false, sharesTile: true },
  rampart: { besideExit: false, inRock: false, onMineral: false, sharesTile: true },
};

export const FIGURES = {
  ramparts: {
    unit: "tiles",
    meaning: "The tiles that must be fortified",
    decimals: 0,
    better: "less",
  },
  refill: {
    unit: "ticks on average",
    meaning: "Mean ticks from the storage to a spawn, extension or tower",
    decimals: 2,
    better: "less",
  },
  haul: {
    unit: "ticks in all",
    meaning: "Ticks from the storage to each source and to upgrading range",
    decimals: 0,
    better: "less",
  },
  towers: {
    unit: "damage at worst",
    meaning: "The damage of all towers on the worst tile from which the perimeter can be hit",
    decimals: 0,
    better: "more",
  },
  upkeep: {
    unit: "energy a tick",
    meaning: "For the ramparts and all roads",
    decimals: 3,
    better: "less",
  },
  built: {
    unit: "ramparts and walls",
    meaning: "Every rampart and wall that the plan builds, and any that it needs and lacks",
    decimals: 0,
    better: "less",
  },
  choke: {
    unit: "structures",
    meaning: "The most spawns, extensions, towers and labs that one idle creep shuts off",
    decimals: 0,
    better: "less",
  },
  labs: {
    unit: "ticks on average",
    meaning: "Mean ticks from the storage to a lab",
    decimals: 1,
    better: "less",
  },
  upgraders: {
    unit: "tiles",
    meaning:
      "Tiles in range of the controller, off the roads, beside a link, a container or the storage",
    decimals: 0,
    better: "more",
  },
  gates: {
    unit: "steps on average",
    meaning: "Mean steps from the storage to the nearest exit of each side",
    decimals: 1,
    better: "less",
  },
  rally: {
    unit: "ticks",
    meaning: "Ticks from the storage to the farthest tile of the perimeter, staying inside",
    decimals: 0,
    better: "less",
  },
  nuked: { unit: "towers", meaning: "The most towers under one nuke", decimals: 0, better: "less" },
  doorstep: {
    unit: "attack spots",
    meaning: "Attack spots within 3 steps of an exit, from which attackers slip out to heal",
    decimals: 0,
    better: "less",
  },
} as const;

// The elements of blocks: the word at which each field lies.
export const POSITION = { element: "Position", words: 2, offsets: { x: 0, y: 1 } } as const;
export const LINE = { element: "Line", words: 4, offsets: { x1: 0, y1: 1, x2: 2, y2: 3 } } as const;
export const TILE_LINKS = {
  element: "TileLinks",
  words: 2,
  offsets: { tile: 0, directions: 1 },
} as const;
export const REWARD_HEADER = {
  element: "RewardHeader",
  words: 2,
  offsets: { worth: 0, tileCount: 1 },
} as const;
export const PIECE = {
  element: "Piece",
  words: 4,
  offsets: { type: 0, x: 1, y: 2, number: 3 },
} as const;
export const EMPTY_STRUCTURE = {
  element: "EmptyStructure",
  words: 3,
  offsets: { x: 0, y: 1, energy: 2 },
} as const;
export const FILL_STEP = {
  element: "FillStep",
  words: 5,
  offsets: { x: 0, y: 1, action: 2, targetX: 3, targetY: 4 },
} as const;
export const REMOTE_TILE = {
  element: "RemoteTile",
  words: 4,
  offsets: { room: 0, x: 1, y: 2, mine: 3 },
} as const;

/** Tells one release's planner from another's. */
export const SOURCES_HASH = 0xf84a64cb;
