// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
    let HEAP32: any;
}
interface WasmModule {
}

export type HaulWays = {
  steps: Block<"RemoteTile">,
  links: HaulerLink[]
};

export type Gap = {
  tiles: Block<"Position">,
  way: Block<"Position">
};

export type Stamp = {
  buildings: Block<"Piece">,
  fillers: Block<"Position">
};

export type Attack = {
  attackers: Block<"Position">,
  failing: Block<"Position">,
  landings: Block<"Position">
};

export type AttackAnswer = {
  outside: Block<"Position">,
  underFire: Block<"Position">,
  covered: Block<"Position">,
  posts: Block<"Position">,
  covers: Block<"Position">,
  repairCovers: Block<"Position">
};

export type Finding = {
  rule: string,
  message: string,
  structure: string,
  positions: Block<"Position">
};

export interface ErrorCodeValue<T extends number> {
  value: T;
}
export type ErrorCode = ErrorCodeValue<1>|ErrorCodeValue<2>|ErrorCodeValue<3>|ErrorCodeValue<4>;

export type Failure = {
  code: ErrorCode,
  message: string,
  positions: Block<"Position">,
  rule: string,
  subject: string,
  option: string
};

export type HaulWaysOutcome = {
  error: Failure | undefined,
  value: HaulWays
};

export type NumbersOutcome = {
  error: Failure | undefined,
  value: Block<"int">
};

export type FindingsOutcome = {
  error: Failure | undefined,
  value: Finding[]
};

export type BuildingsOutcome = {
  error: Failure | undefined,
  value: Block<"Piece">
};

export type AttackOutcome = {
  error: Failure | undefined,
  value: AttackAnswer
};

export type RouteOutcome = {
  error: Failure | undefined,
  value: Block<"FillStep">
};

export type NukeRampartsOutcome = {
  error: Failure | undefined,
  value: NukeRampart[]
};

export type TilesOutcome = {
  error: Failure | undefined,
  value: Block<"Position">
};

export type Enclose = {
  controller: boolean,
  sources: boolean,
  mineral: boolean,
  tiles: Block<"Position">
};

export type CountOutcome = {
  error: Failure | undefined,
  value: number
};

export type Progress = {
  done: boolean,
  laysOutNext: boolean,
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

export type Section = {
  walls: Block<"Position">,
  posts: Block<"Position">,
  attackSpots: Block<"Position">,
  exits: Block<"int">,
  towerDamage: number
};

export type RunOptions = {
  rcl: number,
  exits: Block<"Position">
};

export type FillOptions = {
  capacity: number,
  empty: Block<"EmptyStructure">
};

export type Position = {
  x: number,
  y: number
};

export type ColonyRoom = {
  offset: Position,
  terrain: Block<"byte">,
  blocked: Block<"Position">,
  sources: Block<"Position">,
  roads: Block<"Position">,
  containers: Block<"Position">
};

export type HaulerLink = {
  at: Position,
  mine: number,
  leastMines: number
};

export type SpawnDirections = {
  at: Position,
  directions: Block<"int">
};

export type BoostSpot = {
  lab: Position,
  spot: Position
};

export type NukeRampart = {
  at: Position,
  hits: number
};

export type Room = {
  terrain: Block<"byte">,
  controller: Position,
  sources: Block<"Position">,
  mineral: Position | undefined
};

export type Spots = {
  hub: Position | undefined,
  miners: Block<"Position">,
  mineralMiner: Position | undefined,
  upgraders: Block<"Position">,
  fillers: Block<"Position">
};

export type Plan = {
  buildings: Block<"Piece">,
  spots: Spots,
  inputLabs: Block<"Position">
};

export type LinkRoles = {
  hub: Position | undefined,
  controller: Position | undefined,
  sources: (Position | undefined)[],
  others: Block<"Position">
};

export type ContainerRoles = {
  sources: (Position | undefined)[],
  mineral: Position | undefined,
  controller: Position | undefined,
  others: Block<"Position">
};

export type Runbook = {
  links: LinkRoles,
  containers: ContainerRoles,
  energyOrder: Block<"Position">,
  spawnDirections: SpawnDirections[],
  boostSpots: BoostSpot[],
  parking: Block<"Position">,
  muster: Block<"Position">,
  sections: Section[],
  keyRamparts: Block<"Position">
};

export type RunbookOutcome = {
  error: Failure | undefined,
  value: Runbook
};

export type PlanOptions = {
  effort: number,
  seed: number,
  priorities: Priorities,
  keep: Block<"Piece">,
  keptWallsGiveWay: boolean,
  standing: Block<"Piece">,
  strengths: Block<"Piece">,
  avoid: Block<"Position">,
  anchor: Position | undefined,
  exits: Block<"Position">,
  enclose: Enclose,
  fastFiller: boolean,
  stamps: Stamp[],
  nukeSpacing: boolean,
  walls: boolean,
  exitRoads: boolean,
  keyRamparts: boolean,
  fortify: boolean,
  sourceExtensions: boolean,
  earnings: Block<"int">,
  earningsPriority: number,
  limits: Block<"int">
};

export type Surroundings = {
  rooms: ColonyRoom[],
  homeRoads: Block<"Position">,
  homeObstacles: Block<"Position">,
  homeLinks: Block<"Position">,
  parts: number
};

export type Mine = {
  room: number,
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
  roads: Block<"RemoteTile">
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
  faults: Finding[],
  advice: Finding[],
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
  savePlanner(): Block<"byte">;
  ErrorCode: {INVALID_INPUT: ErrorCodeValue<1>, TOO_LARGE: ErrorCodeValue<2>, UNSEALABLE: ErrorCodeValue<3>, NO_FIT: ErrorCodeValue<4>};
  freeBlocks(): void;
  advancePlanner(units: number): Progress;
  fillRoute(room: Room, plan: Plan, options: RunOptions, fillOptions: FillOptions): RouteOutcome;
  nukeRamparts(room: Room, plan: Plan, options: RunOptions, landings: Block<"Position">): NukeRampartsOutcome;
  answerTo(room: Room, plan: Plan, options: RunOptions, attack: Attack): AttackOutcome;
  tilesUnderFire(room: Room, plan: Plan, options: RunOptions): TilesOutcome;
  runbook(room: Room, plan: Plan, options: RunOptions): RunbookOutcome;
  checkPlan(room: Room, plan: Plan, options: PlanOptions): FindingsOutcome;
  reviewPlan(room: Room, plan: Plan, options: PlanOptions): FindingsOutcome;
  assignLevels(room: Room, plan: Plan, options: PlanOptions): BuildingsOutcome;
  openPlanner(room: Room, options: PlanOptions, saved: Block<"byte">): Failure | undefined;
  borrowBlock(_0: number): number;
  openRemotes(room: Room, plan: Plan, around: Surroundings): CountOutcome;
  findHaulWays(room: Room, plan: Plan, around: Surroundings, containers: Block<"RemoteTile">): HaulWaysOutcome;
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

/** The address of a block of elements in the module's memory. */
export type Block<Element extends string> = number & { readonly element: Element };
