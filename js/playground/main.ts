import { AppState } from "./document/app-state";
import { Store } from "./document/store";
import { MazeTab } from "./maze";
import { PlanTab } from "./plan";
import { mountApp } from "./shell/app";
import { showProblem } from "./shell/notice";
import { WallsTab } from "./walls";

const store = new Store(showProblem);
const app = new AppState(store.load());
app.watch(() => store.save(app.workspace));
mountApp(app, { Plan: new PlanTab(app), Walls: new WallsTab(app), Maze: new MazeTab(app) });
