export type { DrawOptions } from "./scene";
export { planToSvg } from "./svg";
export { planToText } from "./text";
export { drawField, type DrawFieldOptions, type FieldLike } from "./draw-field";
export { drawPlan, type DrawPlanOptions } from "./draw-plan";
export { type PlanMatrixOptions, planToCostMatrix } from "./plan-matrix";
export type { VisualLike } from "./visual";
