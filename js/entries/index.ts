export * from "./walls";
export * from "../draw";
export * from "../plan";
export * from "../game";
export * from "../stored";
