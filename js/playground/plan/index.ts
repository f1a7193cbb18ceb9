import type { PlanLike } from "screeps-bastion";
import { readScene } from "../../draw/scene";
import { TOP_LEVEL } from "../../model/facts";
import { type Position, ROOM_SIZE } from "../../model/geometry";
import { type Design, isSameTile } from "../document/design";
import type { Desk } from "../document/desk";
import { worldOf } from "../document/workspace";
import { Board, tileAt } from "../shell/board";
import { tabLayout } from "../shell/dom";
import { messageOf } from "../shell/notice";
import type { Tab } from "../shell/tab";
import {
  afresh,
  completing,
  emptied,
  withNewRamparts,
  withPieces,
  withPins,
  withPinToggled,
  withSettings,
} from "./changes";
import { createColonyView, neighborsOf } from "./colony";
import { compose, judge, type Judged } from "./composition";
import { createEditPanel } from "./edit-panel";
import { piecesOf } from "./edits";
import { createExportPanel } from "./export-panel";
import { Gesture } from "./gesture";
import { describeTile, paintPicture, type Picture, viewportOfBase, WHOLE_ROOM } from "./picture";
import { Progress } from "./progress";
import { createResultPanel } from "./result-panel";
import { createSettingsPanel } from "./settings-panel";
import { createViewPanel } from "./view-panel";
import { reworded } from "./wording";

/** An edit under way. */
interface Edit {
  gesture: Gesture;
  /** What it started from, and what it has made of that. */
  base: { design: Design; plan: PlanLike | undefined };
  design: Design | undefined;
  /** A structure that was clicked, not dragged, waits for a second click. */
  isCarried: boolean;
}

export class PlanTab implements Tab {
  readonly element: HTMLElement;
  private readonly progress: Progress;
  private readonly results = createResultPanel(() => this.change(afresh));
  private readonly controls = createSettingsPanel(
    () => this.desk.sheet.design.settings,
    (part) => this.change((design) => withSettings(design, part)),
  );
  private readonly view = createViewPanel(() => this.render());
  private readonly tools = createEditPanel({
    toolChanged: () => void (this.cancel() || this.board.redraw()),
    complete: () => this.change((design, plan) => completing(design, plan)),
    redoRamparts: () =>
      this.change((design, plan) => withNewRamparts(this.desk.sheet.room, design, plan)),
    clearPlan: () => this.change(emptied),
    clearPins: () => this.change((design) => withPins(design, [])),
  });
  private readonly exports = createExportPanel();
  private readonly colony = createColonyView();
  private readonly board: Board = new Board({
    label: "The room and its plan",
    size: ROOM_SIZE,
    draw: (context) => paintPicture(context, this.picture),
    tooltip: (tile) => describeTile(this.picture, tile),
    takesDrags: () => !["look", "storage", "spawn"].includes(this.tools.tool),
    down: (point) => this.press(tileAt(point)),
    hover: (point) => point && this.moveTo(tileAt(point)),
    up: (point) => this.release(tileAt(point)),
    cancel: () => this.cancel(),
  });
  private edit: Edit | undefined;
  private picture!: Picture;
  private place = "";

  constructor(private readonly desk: Desk) {
    this.progress = new Progress(desk, (hasPlan) => (hasPlan ? this.render() : this.showResult()));
    this.board.element.append(this.colony.element);
    this.element = tabLayout(
      this.board.element,
      this.view.legend,
      this.results.element,
      this.tools.element,
      this.view.section,
      this.exports.element,
      ...this.controls.sections,
    );
    desk.watch(() => {
      const { design } = desk.sheet;
      // A search that ends under an edit does not break it off.
      if (
        this.place !== desk.workspace.current ||
        design.settings !== this.edit?.base.design.settings
      )
        this.edit = undefined;
      this.place = desk.workspace.current;
      this.progress.follow();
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
    return neighborsOf(this.desk.sheet.room, worldOf(this.desk.workspace));
  }

  /** The design's plan, or while it has none, the nearest thing to it. */
  private judged(design: Design): Judged {
    if (design.plan) return judge(this.desk.sheet.room, design);
    return { plan: this.progress.best ?? design.draft, failure: this.progress.failure };
  }

  /** With the figures that it replaces. */
  private following(before: Design, next: Design): Design {
    const figures = this.judged(before).audit?.figures;
    return next.plan === before.plan ? next : { ...next, before: figures ?? before.before };
  }

  private change(make: (design: Design, plan: PlanLike) => Design): void {
    const { design } = this.desk.sheet;
    this.cancel();
    try {
      const next = make(design, this.judged(design).plan ?? { buildings: {} });
      this.tools.say();
      this.desk.commitSheet({ design: this.following(design, next) });
    } catch (error) {
      this.tools.say(reworded(messageOf(error)));
    }
  }

  private press(tile: Position): void {
    const { tool, type } = this.tools;
    if (this.edit || tool === "look" || tool === "storage" || tool === "spawn") return;
    const { room, design } = this.desk.sheet;
    const { plan } = this.judged(design);
    // An edit is to the whole base, and must not change what cannot be seen.
    this.view.level.value = TOP_LEVEL;
    const gesture = new Gesture(room, piecesOf(plan, design.placed), tool, type, tile);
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
      withPieces(this.desk.sheet.room, base.design, base.plan, gesture.pieces);
    edit.design = next ? this.following(base.design, next) : undefined;
    this.tools.say(gesture.refusal);
    this.render();
  }

  private release(tile: Position): void {
    const { edit } = this;
    const { tool } = this.tools;
    if (tool === "storage" || tool === "spawn")
      return this.change((design) => withPinToggled(design, { structureType: tool, ...tile }));
    if (edit && !edit.isCarried && isSameTile(edit.gesture.held, tile)) {
      edit.isCarried = true;
      return;
    }
    this.edit = undefined;
    if (edit?.design) this.desk.commitSheet({ design: edit.design });
    else if (edit) this.render();
  }

  private showResult(): void {
    const design = this.edit?.design ?? this.desk.sheet.design;
    const { audit, failure } = this.judged(design);
    const { best, share, found } = this.progress;
    const elapsedMs = found?.plan === design.plan ? found?.elapsedMs : undefined;
    const figures = audit?.figures ?? (design.plan ? undefined : best?.figures);
    this.results.show({ design, audit, failure, figures, elapsedMs, progress: share });
  }

  private render(): void {
    const { room, design: settled } = this.desk.sheet;
    const design = this.edit?.design ?? settled;
    const judged = this.judged(design);
    this.picture = { ...compose(room, design, judged, this.view), held: this.edit?.gesture.held };
    // The view follows the settled plan, so that it keeps still under a drag.
    const { plan = { buildings: {} }, audit } = this.judged(settled);
    this.board.show(
      this.view.zoom.value ? viewportOfBase(readScene(room, plan).layers) : WHOLE_ROOM,
    );
    this.view.show(this.picture);
    this.showResult();
    this.tools.show({
      isByHand: design.origin !== "planner",
      hasPlan: this.picture.pieces.length > 0,
      hasPins: design.pins.length > 0,
    });
    this.exports.offer(room, settled.plan);
    const world = this.view.colony.value && audit ? this.neighbors : [];
    this.colony.show(room, world.length > 0 ? plan : undefined, world);
  }
}
