import type { PlanLike } from "screeps-bastion";
import { readScene } from "../../draw/scene";
import { isTile } from "../../input/tile-set";
import { ROOM_SIDE, TOP_LEVEL } from "../../model/facts";
import { type Position, ROOM_SIZE } from "../../model/geometry";
import { nounOf } from "../../model/structures";
import type { AppState } from "../document/app-state";
import { type Design, isSameTile } from "../document/design";
import { worldOf } from "../document/workspace";
import { Board, tileAt } from "../shell/board";
import { tabLayout } from "../shell/dom";
import { messageOf } from "../shell/notice";
import type { Tab } from "../shell/tab";
import {
  withEmptyPlan,
  withNewRamparts,
  withoutEdits,
  withPins,
  withPinToggled,
  withPlanToComplete,
  withSettings,
  withStructures,
} from "./changes";
import { type Colony, describeRemoteTile, neighborsOf, paintColony } from "./colony";
import { auditDesign, type AuditedPlan, pictureOf } from "./design-picture";
import { createEditPanel } from "./edit-panel";
import { structuresOf } from "./edits";
import { createExportPanel } from "./export-panel";
import { Gesture } from "./gesture";
import { createMinesPanel } from "./mines-panel";
import { describeTile, paintPicture, type Picture, viewportOfBase, WHOLE_ROOM } from "./picture";
import { createResultPanel } from "./result-panel";
import { SearchRunner } from "./search-runner";
import { createSettingsPanel } from "./settings-panel";
import { createViewPanel } from "./view-panel";
import { reworded } from "./wording";

const isAtHome = ({ x, y }: Position) => isTile(x, y, ROOM_SIZE);

/** An edit under way. */
interface Edit {
  gesture: Gesture;
  /** The design and the plan before the edit. `design` below is its result so far. */
  base: { design: Design; plan: PlanLike | undefined };
  design: Design | undefined;
  /** A structure that was clicked, not dragged, waits for a second click. */
  isCarried: boolean;
}

export class PlanTab implements Tab {
  readonly element: HTMLElement;
  private readonly search: SearchRunner;
  private readonly results = createResultPanel(() => this.change(withoutEdits));
  private readonly controls = createSettingsPanel(
    () => this.app.work.design.settings,
    (part) => this.change((design) => withSettings(design, part)),
  );
  private readonly view = createViewPanel(() => this.render());
  private readonly tools = createEditPanel({
    toolChanged: () => void (this.cancel() || this.board.redraw()),
    complete: () => this.change(withPlanToComplete),
    redoRamparts: () =>
      this.change((design, plan) => withNewRamparts(this.app.work.room, design, plan)),
    clearPlan: () => this.change(withEmptyPlan),
    clearPins: () => this.change((design) => withPins(design, [])),
  });
  private readonly exports = createExportPanel();
  private readonly mines = createMinesPanel((place) => this.board.focus(place, ROOM_SIDE));
  private readonly board: Board = new Board({
    label: "The room and its plan",
    size: ROOM_SIZE,
    draw: (context) => {
      paintPicture(context, this.picture);
      if (this.colony) paintColony(context, this.colony);
    },
    tooltip: (tile) =>
      this.colony && !isAtHome(tile)
        ? describeRemoteTile(this.colony, tile)
        : describeTile(this.picture, tile),
    takesDrags: () => !["look", "storage", "spawn"].includes(this.tools.tool),
    down: (point) => this.press(tileAt(point)),
    hover: (point) => point && isAtHome(tileAt(point)) && this.moveTo(tileAt(point)),
    up: (point) => this.release(tileAt(point)),
    cancel: () => this.cancel(),
  });
  private edit: Edit | undefined;
  private picture!: Picture;
  private colony: Colony | undefined;
  private roomId = "";

  constructor(private readonly app: AppState) {
    this.search = new SearchRunner(app, (hasPlan) => (hasPlan ? this.render() : this.showResult()));
    this.element = tabLayout(
      this.board,
      this.view.legend,
      this.results.element,
      this.tools.element,
      this.view.section,
      this.mines.element,
      this.exports.element,
      ...this.controls.sections,
    );
    app.watch(() => {
      const { design } = app.work;
      // A search that ends under an edit does not break it off.
      const isOtherRoom = this.roomId !== app.workspace.current;
      if (isOtherRoom || design.settings !== this.edit?.base.design.settings) this.edit = undefined;
      if (isOtherRoom) this.colony = this.mines.show(app.work.room, undefined, []);
      this.roomId = app.workspace.current;
      this.search.follow();
      const hasWorld = this.neighbors.length > 0;
      this.controls.show(design.settings, { isByHand: design.origin !== "planner", hasWorld });
      this.view.colony.element.hidden = !hasWorld;
      this.render();
    });
  }

  cancel(): boolean {
    if (!this.edit) return false;
    this.edit = undefined;
    this.board.cancel();
    this.render();
    return true;
  }

  key({ key }: KeyboardEvent): boolean {
    const letter = key.toLowerCase();
    if (Number(key) >= 1 && Number(key) <= TOP_LEVEL) this.view.chooseLevel(Number(key));
    else if (letter === "o") this.view.nextOverlay();
    else if (letter === "z") this.view.zoom.value = !this.view.zoom.value;
    else if (letter === "n") this.controls.nextSeed();
    else return this.tools.press(key);
    this.render();
    return true;
  }

  private get neighbors() {
    return neighborsOf(this.app.work.room, worldOf(this.app.workspace));
  }

  /** The design's plan, or while it has none, the search's best so far or the plan being completed. */
  private audited(design: Design): AuditedPlan {
    if (design.plan) return auditDesign(this.app.work.room, design);
    return { plan: this.search.best ?? design.partialPlan, failure: this.search.failure };
  }

  /** Gives `next` the figures of the plan that it replaces. */
  private withEarlierFigures(before: Design, next: Design): Design {
    const figures = this.audited(before).audit?.figures;
    return next.plan === before.plan
      ? next
      : { ...next, earlierFigures: figures ?? before.earlierFigures };
  }

  private change(make: (design: Design, plan: PlanLike) => Design): void {
    const { design } = this.app.work;
    this.cancel();
    try {
      const next = make(design, this.audited(design).plan ?? { buildings: {} });
      this.tools.showHint();
      this.app.commitWork({ design: this.withEarlierFigures(design, next) });
    } catch (error) {
      this.tools.showHint(reworded(messageOf(error)));
    }
  }

  private press(tile: Position): void {
    const { tool, type } = this.tools;
    if (this.edit || tool === "look") return;
    if (!isAtHome(tile))
      return this.tools.showHint("The tools work in the home room. The mines follow its plan.");
    if (tool === "storage" || tool === "spawn") return;
    const { room, design } = this.app.work;
    const { plan } = this.audited(design);
    const structures = structuresOf(plan, design.placed);
    // An edit is to the whole base, and must not change what could not be seen.
    const hidden = structures.find(
      (each) => isSameTile(each, tile) && (each.rcl ?? 0) > this.view.level.value,
    );
    this.view.level.value = TOP_LEVEL;
    if (hidden) {
      this.tools.showHint(
        `Nothing is changed, since the ${nounOf(hidden.structureType)} of level ${hidden.rcl} on that tile was hidden. All levels show now.`,
      );
      return this.render();
    }
    const gesture = new Gesture(room, structures, tool, type, tile);
    this.edit = { gesture, base: { design, plan }, design: undefined, isCarried: false };
    this.preview(this.edit);
  }

  private moveTo(tile: Position): void {
    if (this.edit?.gesture.goTo(tile)) this.preview(this.edit);
  }

  private preview(edit: Edit): void {
    const { gesture, base } = edit;
    const next =
      gesture.hasChanged &&
      withStructures(this.app.work.room, base.design, base.plan, gesture.structures);
    edit.design = next ? this.withEarlierFigures(base.design, next) : undefined;
    this.tools.showHint(gesture.refusal);
    this.render();
  }

  private release(tile: Position): void {
    const { edit } = this;
    const { tool } = this.tools;
    const { room } = this.app.work;
    if ((tool === "storage" || tool === "spawn") && isAtHome(tile))
      return this.change((design) =>
        withPinToggled(room, design, { structureType: tool, ...tile }),
      );
    if (edit && !edit.isCarried && isSameTile(edit.gesture.held, tile)) {
      edit.isCarried = true;
      return;
    }
    this.edit = undefined;
    if (edit?.design) this.app.commitWork({ design: edit.design });
    else if (edit) this.render();
  }

  private showResult(): void {
    const design = this.edit?.design ?? this.app.work.design;
    const { audit, failure } = this.audited(design);
    const { best, share, found } = this.search;
    const elapsedMs = found?.plan === design.plan ? found?.elapsedMs : undefined;
    const figures = audit?.figures ?? (design.plan ? undefined : best?.figures);
    this.results.show({ design, audit, failure, figures, elapsedMs, progress: share });
  }

  private render(): void {
    const { room, design: committed } = this.app.work;
    const design = this.edit?.design ?? committed;
    const audited = this.audited(design);
    this.picture = {
      ...pictureOf(room, design, audited, this.view),
      held: this.edit?.gesture.held,
    };
    // The view follows the committed plan, so that it keeps still under a drag.
    const { plan = { buildings: {} }, audit } = this.audited(committed);
    const world = this.view.colony.value ? this.neighbors : [];
    // While a search runs, the last plan's colony stays, so that the board keeps still.
    if (audit ?? world.length === 0)
      this.colony = this.mines.show(room, world.length > 0 ? plan : undefined, world);
    const bounds = this.colony?.bounds ?? WHOLE_ROOM;
    this.board.show(
      this.view.zoom.value ? viewportOfBase(readScene(room, plan).layers) : bounds,
      bounds,
    );
    this.view.show(this.picture);
    this.showResult();
    this.tools.show({
      isByHand: design.origin !== "planner",
      hasPlan: this.picture.structures.length > 0,
      hasPins: design.pins.length > 0,
    });
    this.exports.setContent(room, committed.plan && plan);
  }
}
