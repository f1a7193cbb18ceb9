import { invalid, mustBe } from "../errors";
import { checkFunction } from "../input/values";
import { nameIn } from "../runtime/exchange";
import { type GridsExchange, withGridsModule } from "../runtime/grids-module";
import { type Maze, mazeIn } from "./maze";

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

const ANSWERS: readonly MazeAnswer[] = ["blocked", "moved", "found"];

/** Maps a maze one move at a time. Several can be under way, and none needs freeing. */
export function createExplorer(): Explorer {
  const lease = withGridsModule.lease("this explorer");
  let upcoming: MazeDirection | null = null;
  let pending: MazeDirection | null = null;
  let finished: Maze | undefined;

  // All state changes inside one run, so that a timeout leaves it whole or ends the lease.
  function proceed(change: (exchange: GridsExchange) => void): void {
    lease.run((exchange) => {
      change(exchange);
      const heading = exchange.module.nextMove();
      upcoming = heading ? nameIn(exchange.module.Heading, heading) : null;
      pending = null;
      if (!heading) finished = mazeIn(exchange);
    });
    if (finished) lease.end();
  }

  proceed(({ module }) => module.startMaze());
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
      if (!ANSWERS.includes(answer))
        throw mustBe("the answer to a move", '"blocked", "moved" or "found"', answer);
      if (!pending) throw invalid("no move awaits an answer; call next() before each report()");
      proceed((exchange) =>
        exchange.check(exchange.module.reportMove(exchange.module.Answer[answer])),
      );
    },
    maze: () => finished ?? lease.run(mazeIn),
  };
}

/** Maps a maze by moving a robot through all of it and back to the start. */
export function exploreMaze(move: (direction: MazeDirection) => MazeAnswer): Maze {
  checkFunction(move, "move");
  const explorer = createExplorer();
  for (let direction; (direction = explorer.next());) explorer.report(move(direction));
  return explorer.maze();
}
