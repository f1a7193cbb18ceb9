export type { RemotePlanner } from "./remote-planner";
export type { RemoteOptions } from "./surroundings";
