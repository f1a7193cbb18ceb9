export type { LiveRoom } from "./live-room";
export { nextSites, type NextSitesOptions } from "./next-sites";
export type { Site } from "./rules";
export { type MigrationStep, planMigration } from "./migration";
export type { BuiltRoom } from "./old-base";
