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

export type Walks = {
  distances: Block<"TileValue">,
  directions: Block<"byte">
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

export type PositionsOutcome = {
  error: Failure | undefined,
  value: Block<"Position">
};

export type WalksOutcome = {
  error: Failure | undefined,
  value: Walks
};

export type TileValuesOutcome = {
  error: Failure | undefined,
  value: Block<"TileValue">
};

export type Board = {
  width: number,
  height: number,
  neighbors: Neighbors,
  terrain: Block<"byte">,
  brokenLinks: Block<"byte">
};

export type CutOptions = {
  weights: Block<"byte">,
  rewards: Block<"RewardHeader">,
  padding: number,
  closestTo: ClosestTo,
  exits: Block<"byte">,
  wallsOnCenter: boolean
};

export type CutExplanation = {
  walls: Block<"Position">,
  cost: number,
  inside: Block<"Position">,
  outside: Block<"Position">,
  paths: Block<"Position">[]
};

export type ExplanationOutcome = {
  error: Failure | undefined,
  value: CutExplanation
};

export type Position = {
  x: number,
  y: number
};

export type Maze = {
  width: number,
  height: number,
  start: Position,
  goal: Position | undefined,
  cells: Block<"byte">
};

interface EmbindModule {
  Neighbors: {four: NeighborsValue<85>, eight: NeighborsValue<255>};
  ClosestTo: {center: ClosestToValue<0>, exits: ClosestToValue<1>};
  Heading: {north: HeadingValue<0>, east: HeadingValue<2>, south: HeadingValue<4>, west: HeadingValue<6>};
  Answer: {blocked: AnswerValue<0>, moved: AnswerValue<1>, found: AnswerValue<2>};
  nextMove(): Heading | undefined;
  Metric: {chebyshev: MetricValue<0>, manhattan: MetricValue<1>};
  transformRoom(terrain: Block<"byte">): Block<"TileValue">;
  countStepsInRoom(terrain: Block<"byte">, origins: Block<"byte">): Block<"TileValue">;
  ErrorCode: {INVALID_INPUT: ErrorCodeValue<1>, TOO_LARGE: ErrorCodeValue<2>, UNSEALABLE: ErrorCodeValue<3>, NO_FIT: ErrorCodeValue<4>};
  reportMove(answer: Answer): Failure | undefined;
  freeBlocks(): void;
  startMaze(): void;
  distanceTransform(board: Board, metric: Metric): TileValuesOutcome;
  countSteps(board: Board, origins: Block<"byte">): TileValuesOutcome;
  cheapestWalks(board: Board, origins: Block<"byte">, costs: Block<"byte">): WalksOutcome;
  minCutWall(board: Board, center: Block<"byte">, options: CutOptions): PositionsOutcome;
  explainCut(board: Board, center: Block<"byte">, options: CutOptions): ExplanationOutcome;
  findPath(board: Board, origins: Block<"byte">, targets: Block<"byte">, range: number, costs: Block<"byte">): PositionsOutcome;
  touchedLinks(width: number, height: number, lines: Block<"Line">): Block<"TileLinks">;
  mazeSoFar(): Maze;
  borrowBlock(_0: number): number;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): MainModule;

/** The address of a block of elements in the module's memory. */
export type Block<Element extends string> = number & { readonly element: Element };
