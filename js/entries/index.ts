export * from "./walls";
export * from "../draw";
export * from "../plan";
