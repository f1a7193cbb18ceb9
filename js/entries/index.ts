export * from "./walls";
export type { PlainRoom } from "../input/room";
export * from "../model";
export * from "../draw";
export * from "../plan";
export * from "../running";
export * from "../colony";
export * from "../game";
export * from "../stored";
