// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPU8: any;
    let HEAP32: any;
}
interface WasmModule {
}

export interface NeighborsValue<T extends number> {
  value: T;
}
export type Neighbors = NeighborsValue<85>|NeighborsValue<255>;

export interface ClosestToValue<T extends number> {
  value: T;
}
export type ClosestTo = ClosestToValue<0>|ClosestToValue<1>;

export interface HeadingValue<T extends number> {
  value: T;
}
export type Heading = HeadingValue<0>|HeadingValue<2>|HeadingValue<4>|HeadingValue<6>;

export interface AnswerValue<T extends number> {
  value: T;
}
export type Answer = AnswerValue<0>|AnswerValue<1>|AnswerValue<2>;

export interface MetricValue<T extends number> {
  value: T;
}
export type Metric = MetricValue<0>|MetricValue<1>;

export interface ErrorCodeValue<T extends number> {
  value: T;
}
export type ErrorCode = ErrorCodeValue<1>|ErrorCodeValue<2>|ErrorCodeValue<3>|ErrorCodeValue<4>;

export type Position = {
  x: number,
  y: number
};

export type Board = {
  width: number,
  height: number,
  neighbors: Neighbors,
  terrain: number,
  brokenLinks: number
};

export type CutOptions = {
  weights: number,
  rewards: number,
  padding: number,
  closestTo: ClosestTo,
  exits: number,
  wallsOnCenter: boolean
};

export type Maze = {
  width: number,
  height: number,
  start: Position,
  goal: Position | undefined,
  cells: number
};

export type Walks = {
  distances: number,
  directions: number
};

export type Positions = {
  positions: number
};

export type CutExplanation = {
  walls: Positions,
  cost: number,
  inside: Positions,
  outside: Positions,
  paths: Positions[]
};

export type Failure = {
  code: ErrorCode,
  message: string,
  positions: Positions,
  rule: string,
  subject: string,
  option: string
};

export type PositionsOutcome = {
  error: Failure | undefined,
  value: Positions
};

export type ExplanationOutcome = {
  error: Failure | undefined,
  value: CutExplanation
};

export type WalksOutcome = {
  error: Failure | undefined,
  value: Walks
};

export type FieldOutcome = {
  error: Failure | undefined,
  value: number
};

interface EmbindModule {
  Neighbors: {four: NeighborsValue<85>, eight: NeighborsValue<255>};
  ClosestTo: {center: ClosestToValue<0>, exits: ClosestToValue<1>};
  Heading: {north: HeadingValue<0>, east: HeadingValue<2>, south: HeadingValue<4>, west: HeadingValue<6>};
  Answer: {blocked: AnswerValue<0>, moved: AnswerValue<1>, found: AnswerValue<2>};
  nextMove(): Heading | undefined;
  Metric: {chebyshev: MetricValue<0>, manhattan: MetricValue<1>};
  ErrorCode: {INVALID_INPUT: ErrorCodeValue<1>, TOO_LARGE: ErrorCodeValue<2>, UNSEALABLE: ErrorCodeValue<3>, NO_FIT: ErrorCodeValue<4>};
  freeBlocks(): void;
  startMaze(): void;
  borrowBlock(_0: number): number;
  mazeSoFar(): Maze;
  cutRoom(terrain: number, center: number): number;
  transformRoom(terrain: number): number;
  countStepsInRoom(terrain: number, origins: number): number;
  touchedLinks(width: number, height: number, ends: Positions): number;
  minCutWall(board: Board, center: number, options: CutOptions): PositionsOutcome;
  findPath(board: Board, origins: number, targets: number, range: number, costs: number): PositionsOutcome;
  explainCut(board: Board, center: number, options: CutOptions): ExplanationOutcome;
  reportMove(answer: Answer): Failure | undefined;
  cheapestWalks(board: Board, origins: number, costs: number): WalksOutcome;
  distanceTransform(board: Board, metric: Metric): FieldOutcome;
  countSteps(board: Board, origins: number): FieldOutcome;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;
