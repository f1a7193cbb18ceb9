import { Desk } from "./document/desk";
import { Store } from "./document/store";
import { MazeTab } from "./maze";
import { PlanTab } from "./plan";
import { mountApp } from "./shell/app";
import { showProblem } from "./shell/notice";
import { WallsTab } from "./walls";

const store = new Store(showProblem);
const desk = new Desk(store.load());
desk.watch(() => store.save(desk.workspace));
mountApp(desk, { Plan: new PlanTab(desk), Walls: new WallsTab(desk), Maze: new MazeTab(desk) });
