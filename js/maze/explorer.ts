import { invalid, mustBe } from "../errors";
import { checkFunction } from "../input/values";
import { withWallsModule } from "../runtime/walls-module";
import { type Maze, readMaze } from "./maze";

export type MazeDirection = "north" | "east" | "south" | "west";
export type MazeAnswer = "blocked" | "moved" | "found";

export interface Explorer {
  /** Whether all is mapped and the robot is back at the start. */
  readonly done: boolean;
  /** The move that `next` gave and that still lacks its `report`, or null. */
  readonly pending: MazeDirection | null;
  /**
   * The move to make now, or null when done. It gives each move once: a loop that a CPU timeout
   * stopped before its `report` would otherwise move twice, and draw a wrong map.
   */
  next(): MazeDirection | null;
  /** What came of the move. An answer that is refused changes nothing. */
  report(answer: MazeAnswer): void;
  /** The map so far. */
  maze(): Maze;
}

// The protocol of bindings/walls/maze.cpp.
const DIRECTIONS: MazeDirection[] = ["north", "east", "south", "west"];
const ANSWERS: unknown[] = ["blocked", "moved", "found"];
const START = 3;
const MAP = 4;

/** Maps a maze one move at a time. Several can be under way, and none needs freeing. */
export function createExplorer(): Explorer {
  const lease = withWallsModule.lease("this explorer");
  let upcoming: MazeDirection | null = null;
  let pending: MazeDirection | null = null;
  let finished: Maze | undefined;

  // All state changes inside one run, so that a timeout leaves it whole or ends the lease.
  function request(code: number): void {
    lease.run((exchange) => {
      const heading = exchange.receive(exchange.module.explore(code)).integer();
      upcoming = heading < 0 ? null : DIRECTIONS[heading >> 1];
      pending = null;
      if (heading < 0) finished = readMaze(exchange.receive(exchange.module.explore(MAP)));
    });
    if (finished) lease.end();
  }

  request(START);
  return {
    get done() {
      return finished !== undefined;
    },
    get pending() {
      return pending;
    },
    next() {
      if (finished) return null;
      return lease.run(() => {
        if (pending) throw invalid(`report what came of the move "${pending}" before next()`);
        return (pending = upcoming);
      });
    },
    report(answer) {
      const code = ANSWERS.indexOf(answer);
      if (code < 0) throw mustBe("the answer to a move", '"blocked", "moved" or "found"', answer);
      if (!pending) throw invalid("no move awaits an answer; call next() before each report()");
      request(code);
    },
    maze: () =>
      finished ?? lease.run((exchange) => readMaze(exchange.receive(exchange.module.explore(MAP)))),
  };
}

/** Maps a maze by moving a robot through all of it and back to the start. */
export function exploreMaze(move: (direction: MazeDirection) => MazeAnswer): Maze {
  checkFunction(move, "move");
  const explorer = createExplorer();
  for (let direction; (direction = explorer.next());) explorer.report(move(direction));
  return explorer.maze();
}
