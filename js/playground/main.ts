import { createMazeTab } from "./maze";
import { createPlanTab } from "./plan";
import { mountApp } from "./shell/app";
import { Library } from "./shell/library";
import { createWallsTab } from "./walls";

const library = new Library();
mountApp(library, {
  Plan: createPlanTab(library),
  Walls: createWallsTab(library),
  Maze: createMazeTab(library),
});
