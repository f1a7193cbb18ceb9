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

function takeOtherWindowsChanges(): void {
  const change = store.pull();
  if (change) app.merge(change);
}
// A page that was frozen or cached has missed events, so it also looks before each thing that the player does.
for (const event of ["storage", "pageshow", "pointerdown", "keydown", "paste", "drop"])
  addEventListener(event, takeOtherWindowsChanges, { capture: true });

mountApp(app, { Plan: new PlanTab(app), Walls: new WallsTab(app), Maze: new MazeTab(app) });
