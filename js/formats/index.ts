export { type FileContent, MOST_FILE_BYTES } from "./content";
export type { FilePlan, FileRoom, FileWorldRoom } from "./parts";
export type { RoomProblem, RoomScan } from "./join";
export { findPlan, readPlan, readRooms, readWorld, scanRooms } from "./read";
export { PLAN_FORMATS, type PlanFormat } from "./write";
