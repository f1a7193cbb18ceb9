export {
  createExplorer,
  exploreMaze,
  type Explorer,
  type MazeAnswer,
  type MazeDirection,
} from "./explorer";
export type { Maze } from "./maze";
