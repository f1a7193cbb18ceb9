export type { StructureType } from "../wasm/facts";
export { checkPlan, type Fault, scorePlan } from "./judge";
export type { Landmark, Limit, PlanOptions, Stamp } from "./options";
export type { Building, BuildingsLike, Figures, Plan, PlanLike, Spots } from "./plan";
export { createPlanner, type Planner, resumePlanner } from "./planner";
export { planRoom, rateRoom } from "./plan-room";
export type { PlainRoom, RoomLike } from "./room";
