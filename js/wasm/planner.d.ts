// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
    let HEAP32: any;
}
interface WasmModule {
}

export interface ErrorCodeValue<T extends number> {
  value: T;
}
export type ErrorCode = ErrorCodeValue<1>|ErrorCodeValue<2>|ErrorCodeValue<3>|ErrorCodeValue<4>;

export type Progress = {
  done: boolean,
  workDone: number,
  revision: number,
  bestCost: number,
  bestEarnings: number
};

export type Priorities = {
  ramparts: number,
  refill: number,
  haul: number,
  towers: number,
  upkeep: number,
  built: number,
  choke: number,
  labs: number,
  upgraders: number,
  gates: number,
  rally: number,
  nuked: number,
  doorstep: number
};

export type Position = {
  x: number,
  y: number
};

export type BoostSpot = {
  lab: Position,
  spot: Position
};

export type Cover = {
  at: Position,
  hits: number
};

export type Pieces = {
  pieces: number
};

export type SpawnWays = {
  at: Position,
  directions: number
};

export type Refill = {
  capacity: number,
  empty: number
};

export type Positions = {
  positions: number
};

export type Territory = {
  offset: Position,
  terrain: number,
  blocked: Positions,
  sources: Positions,
  roads: Positions,
  containers: Positions
};

export type Fault = {
  rule: string,
  message: string,
  structure: string,
  positions: Positions
};

export type Gap = {
  tiles: Positions,
  way: Positions
};

export type Room = {
  terrain: number,
  controller: Position,
  sources: Positions,
  mineral: Position | undefined
};

export type Occasion = {
  rcl: number,
  exits: Positions | undefined
};

export type Stamp = {
  buildings: Pieces,
  fillers: Positions
};

export type Enclose = {
  controller: boolean,
  sources: boolean,
  mineral: boolean,
  tiles: Positions
};

export type PlanOptions = {
  effort: number,
  seed: number,
  priorities: Priorities,
  keep: Pieces,
  keptWallsGiveWay: boolean,
  standing: Pieces,
  strengths: Pieces,
  avoid: Positions,
  anchor: Position | undefined,
  exits: Positions | undefined,
  enclose: Enclose,
  fastFiller: boolean,
  stamps: Stamp[],
  nukeSpacing: boolean,
  walls: boolean,
  exitRoads: boolean,
  keyRamparts: boolean,
  sourceExtensions: boolean,
  earnings: number,
  earningsPriority: number,
  limits: number
};

export type Spots = {
  hub: Position | undefined,
  miners: Positions,
  mineralMiner: Position | undefined,
  upgraders: Positions,
  fillers: Positions
};

export type Plan = {
  buildings: Pieces,
  spots: Spots,
  inputLabs: Positions
};

export type LinkRoles = {
  hub: Position | undefined,
  controller: Position | undefined,
  sources: Positions,
  others: Positions
};

export type ContainerRoles = {
  sources: Positions,
  mineral: Position | undefined,
  controller: Position | undefined,
  others: Positions
};

export type Section = {
  walls: Positions,
  posts: Positions,
  attackSpots: Positions,
  exits: number,
  towerDamage: number
};

export type Runbook = {
  links: LinkRoles,
  containers: ContainerRoles,
  energyOrder: Positions,
  spawnDirections: SpawnWays[],
  boostSpots: BoostSpot[],
  parking: Positions,
  muster: Positions,
  sections: Section[],
  keyRamparts: Positions
};

export type Landings = {
  nukes: Positions
};

export type Failure = {
  code: ErrorCode,
  message: string,
  positions: Positions,
  rule: string,
  subject: string,
  option: string
};

export type CountOutcome = {
  error: Failure | undefined,
  value: number
};

export type NumbersOutcome = {
  error: Failure | undefined,
  value: number
};

export type FaultsOutcome = {
  error: Failure | undefined,
  value: Fault[]
};

export type BuildingsOutcome = {
  error: Failure | undefined,
  value: Pieces
};

export type RunbookOutcome = {
  error: Failure | undefined,
  value: Runbook
};

export type RouteOutcome = {
  error: Failure | undefined,
  value: number
};

export type CoversOutcome = {
  error: Failure | undefined,
  value: Cover[]
};

export type TilesOutcome = {
  error: Failure | undefined,
  value: Positions
};

export type Surroundings = {
  territories: Territory[],
  homeRoads: Positions,
  parts: number
};

export type Mine = {
  territory: number,
  source: Position,
  container: Position,
  distance: number,
  carryParts: number,
  net: number
};

export type Remotes = {
  net: number,
  parts: number,
  mines: Mine[],
  roads: number
};

export type Figures = {
  ramparts: number | undefined,
  refill: number | undefined,
  haul: number | undefined,
  towers: number | undefined,
  upkeep: number | undefined,
  built: number | undefined,
  choke: number | undefined,
  labs: number | undefined,
  upgraders: number | undefined,
  gates: number | undefined,
  rally: number | undefined,
  nuked: number | undefined,
  doorstep: number | undefined
};

export type FiguresOutcome = {
  error: Failure | undefined,
  value: Figures
};

export type Audit = {
  gaps: Gap[],
  lacksBarriers: boolean,
  lacksLevels: boolean,
  faults: Fault[],
  advice: Fault[],
  figures: Figures
};

export type AuditOutcome = {
  error: Failure | undefined,
  value: Audit
};

export type ScoredPlan = {
  plan: Plan,
  figures: Figures
};

export type PlanOutcome = {
  error: Failure | undefined,
  value: ScoredPlan
};

interface EmbindModule {
  ErrorCode: {INVALID_INPUT: ErrorCodeValue<1>, TOO_LARGE: ErrorCodeValue<2>, UNSEALABLE: ErrorCodeValue<3>, NO_FIT: ErrorCodeValue<4>};
  freeBlocks(): void;
  advancePlanner(units: number): Progress;
  borrowBlock(_0: number): number;
  savePlanner(): number;
  checkPlan(room: Room, plan: Plan, options: PlanOptions): FaultsOutcome;
  reviewPlan(room: Room, plan: Plan, options: PlanOptions): FaultsOutcome;
  assignLevels(room: Room, plan: Plan, options: PlanOptions): BuildingsOutcome;
  openPlanner(room: Room, options: PlanOptions, saved: number): Failure | undefined;
  runbook(room: Room, plan: Plan, occasion: Occasion): RunbookOutcome;
  fillRoute(room: Room, plan: Plan, occasion: Occasion, refill: Refill): RouteOutcome;
  nukeRamparts(room: Room, plan: Plan, occasion: Occasion, landings: Landings): CoversOutcome;
  tilesUnderFire(room: Room, plan: Plan, occasion: Occasion): TilesOutcome;
  openRemotes(room: Room, plan: Plan, around: Surroundings): CountOutcome;
  estimateEarnings(room: Room, around: Surroundings): NumbersOutcome;
  finishRemotes(set: number): Remotes;
  scoreRemotes(set: number): number;
  scorePlan(room: Room, plan: Plan, options: PlanOptions): FiguresOutcome;
  auditPlan(room: Room, plan: Plan, options: PlanOptions): AuditOutcome;
  mendPlan(room: Room, plan: Plan, options: PlanOptions): PlanOutcome;
  redoRamparts(room: Room, plan: Plan, options: PlanOptions): PlanOutcome;
  bestPlan(): PlanOutcome;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;
