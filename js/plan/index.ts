export type { Audit, Finding, Gap } from "./editing";
export type { Advice, Fault } from "./judge";
export type { Landmark, Limit, PlanOptions, Standing } from "./options";
export type { Planner } from "./planner";
export type { SavedBase, Stamp } from "./stamps";
