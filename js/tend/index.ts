export type { Blocker, Job, Purpose } from "../construction/job";
export type { Demolish } from "../construction/ownership";
export { getPlan, setPlan } from "./plans";
export { getRemotes } from "./remotes/remote-planning";
export type { TendSettings } from "./settings";
export type { RemoteStatus, RoomStatus } from "./status";
export { tendRooms } from "./tend-rooms";
