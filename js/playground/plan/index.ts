import { checkPlan, fillRoute, type PlanLike, runbook, scorePlan } from "screeps-bastion";
import { type Notes, readNotes } from "../../draw/notes";
import { type Layer, readScene, type Scene } from "../../draw/scene";
import { TOP_LEVEL } from "../../model/facts";
import { type Position, ROOM_SIZE } from "../../model/geometry";
import { Board, tileAt } from "../shell/board";
import { button, hint, row, section, tabLayout, toolGroup } from "../shell/dom";
import { History } from "../shell/history";
import type { Library } from "../shell/library";
import { messageOf } from "../shell/notice";
import type { Tab } from "../shell/tab";
import { createExportPanel } from "./export-panel";
import { describeTile, paintPicture, type Picture, viewportOfBase, WHOLE_ROOM } from "./picture";
import { createResultPanel, type Result } from "./result-panel";
import { Search, type SearchReport } from "./search";
import { DEFAULT_SETTINGS, NO_PINS, planOptionsOf, type Settings, togglePin } from "./settings";
import { createSettingsPanel } from "./settings-panel";
import { createViewPanel } from "./view-panel";

/** A step of the history. The same settings always give the same plan, so none is stored. */
interface State {
  settings: Settings;
  /** A plan from a file, which is shown in place of a search. */
  opened?: PlanLike;
}

const PINS = [
  { value: "storage", label: "Storage", title: "S" },
  { value: "spawn", label: "Spawn", title: "P" },
] as const;

class PlanTab implements Tab {
  readonly element: HTMLElement;
  private readonly history = new History<State>({ settings: DEFAULT_SETTINGS });
  private readonly search = new Search((report) => this.onReport(report));
  private readonly results = createResultPanel(() => this.change({}));
  private readonly controls = createSettingsPanel(
    () => this.settings,
    (part) => this.change(part),
  );
  private readonly view = createViewPanel(() => this.render());
  private readonly exports = createExportPanel();
  private readonly pin = toolGroup<"storage" | "spawn">("Pin", PINS);
  private readonly clearPins = button("Clear pins", () => this.change(NO_PINS), "Delete");
  private readonly board = new Board({
    label: "The room and its plan",
    size: ROOM_SIZE,
    draw: (context) => paintPicture(context, this.picture),
    tooltip: (tile) => describeTile(this.picture, tile),
    up: (point) => this.change(togglePin(this.settings, this.pin.value, tileAt(point))),
  });
  private plan: PlanLike | undefined;
  private result: Result = { progress: 0 };
  private picture!: Picture;

  constructor(private readonly library: Library) {
    this.element = tabLayout(
      this.board.element,
      this.results.element,
      this.view.section,
      section(
        "Pins",
        row(this.pin.element, this.clearPins),
        hint("Click a tile to plan around it. Click a pin again to take it away."),
        hint("Or move with the arrows and press Enter."),
      ),
      ...this.controls.sections,
      this.exports.element,
      this.view.legend,
    );
    library.onRoomChange(() => this.enterRoom());
    this.enterRoom();
  }

  undo(): void {
    if (this.history.undo()) this.apply();
  }

  redo(): void {
    if (this.history.redo()) this.apply();
  }

  key({ key }: KeyboardEvent): boolean {
    const letter = key.toLowerCase();
    if (Number(key) >= 1 && Number(key) <= TOP_LEVEL) this.view.level.value = Number(key);
    else if (letter === "o") this.view.nextOverlay();
    else if (letter === "z") this.view.zoom.value = !this.view.zoom.value;
    else if (letter === "s") this.pin.value = "storage";
    else if (letter === "p") this.pin.value = "spawn";
    else if (letter === "n") this.controls.nextSeed();
    else if (key === "Delete" || key === "Backspace") this.clearPins.click();
    else return false;
    this.render();
    return true;
  }

  private get settings(): Settings {
    return this.history.current.settings;
  }

  private enterRoom(): void {
    this.plan = undefined;
    const settings = { ...this.settings, ...NO_PINS };
    this.history.reset({ settings, opened: this.library.current.plan });
    this.apply();
  }

  private change(part: Partial<Settings>): void {
    this.history.push({ settings: { ...this.settings, ...part } });
    this.apply();
  }

  /** The plan before stays in the picture until the search has one, so that nothing flickers. */
  private apply(): void {
    const { settings, opened } = this.history.current;
    if (opened) {
      this.search.stop();
      this.plan = opened;
      this.result = this.judge(opened);
    } else {
      this.search.start(this.library.room(), planOptionsOf(settings));
      this.result = { progress: 0, figures: this.plan && this.result.figures };
    }
    this.controls.show(settings);
    this.clearPins.disabled = !settings.storage && settings.spawns.length === 0;
    this.render();
  }

  private judge(plan: PlanLike): Result {
    const room = this.library.room();
    try {
      return { progress: 1, figures: scorePlan(room, plan), faults: checkPlan(room, plan) };
    } catch (error) {
      return { progress: 1, failure: { message: messageOf(error), positions: [] } };
    }
  }

  private onReport({ plan, progress, done, elapsedMs, failure }: SearchReport): void {
    this.plan = failure ? undefined : (plan ?? this.plan);
    const figures = failure ? undefined : (plan?.figures ?? this.result.figures);
    this.result = { progress, figures, failure, elapsedMs: done ? elapsedMs : undefined };
    if (plan || done) this.render();
    else this.results.show(this.result);
  }

  private scene(rcl: number): Scene {
    return readScene(this.library.room(), this.plan ?? { buildings: {} }, { rcl });
  }

  private notes(): Notes {
    const { plan, view } = this;
    if (!plan || this.result.failure) return readNotes({});
    const about = [this.library.room(), plan, { rcl: view.level.value }] as const;
    const book = view.roles.value || view.sections.value ? runbook(...about) : undefined;
    return readNotes({
      route: view.route.value ? fillRoute(...about) : undefined,
      roles: view.roles.value ? book : undefined,
      sections: view.sections.value ? book?.sections : undefined,
    });
  }

  private compose(): Picture {
    const { terrain, layers } = this.scene(this.view.level.value);
    const overlay = this.view.overlay.value;
    const field = overlay?.measure(terrain, layers);
    const { storage, spawns } = this.settings;
    const pinned = (mark: Layer["mark"], ...tiles: Position[]) => ({ mark, tiles });
    const { failure, faults = [] } = this.result;
    return {
      terrain,
      layers,
      notes: this.notes(),
      heat: overlay && field && { field, meaning: overlay.meaning },
      pins: [pinned("spawn", ...spawns), ...(storage ? [pinned("storage", storage)] : [])],
      faults: failure ? [{ rule: "stops the plan", positions: failure.positions }] : faults,
    };
  }

  private render(): void {
    this.picture = this.compose();
    this.board.show(
      this.view.zoom.value ? viewportOfBase(this.scene(TOP_LEVEL).layers) : WHOLE_ROOM,
    );
    this.view.show(this.picture);
    this.results.show(this.result);
    this.exports.offer(this.library.room(), this.result.progress === 1 ? this.plan : undefined);
  }
}

export function createPlanTab(library: Library): Tab {
  return new PlanTab(library);
}
