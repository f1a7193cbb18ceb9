export type { ArenaVisualLike } from "./arena";
export type { NoteOptions } from "./notes";
export type { DrawOptions } from "./scene";
export { drawField, type DrawFieldOptions, type FieldLike } from "./draw-field";
export { drawPlan, type DrawPlanOptions } from "./draw-plan";
export { drawRemotes, type DrawRemotesOptions } from "./draw-remotes";
export type { VisualLike } from "./visual";
