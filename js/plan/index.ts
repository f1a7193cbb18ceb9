export type { StructureType } from "../wasm/facts";
export { type Advice, assignLevels, checkPlan, type Fault, reviewPlan, scorePlan } from "./judge";
export type { Landmark, Limit, PlanOptions, Standing } from "./options";
export type { SavedBase, Stamp } from "./stamps";
export type { Building, BuildingsLike, Figures, Plan, PlanLike, Spots } from "./plan";
export { createPlanner, type Planner, resumePlanner } from "./planner";
export { planRoom, rateRoom } from "./plan-room";
export type { PlainRoom, RoomLike } from "./room";
