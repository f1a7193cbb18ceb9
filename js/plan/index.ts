export type { Audit, Gap } from "./editing";
export type { Finding } from "./judge";
export type { Landmark, Limit, PlanOptions, Standing } from "./options";
export type { Planner } from "./planner";
export type { SavedBase, Stamp } from "./stamps";
