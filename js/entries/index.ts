export * from "./walls";
