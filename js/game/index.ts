export type { LiveRoom } from "./live-room";
export { nextSites, type NextSitesOptions } from "./next-sites";
export type { Site } from "./rules";
export { type MigrationStep, planMigration } from "./migration";
export type { BuiltRoom } from "./old-base";
export { getPlan, setPlan } from "./tend/plans";
export type { Demolish, TendSettings } from "./tend/settings";
export type { Blocker, RoomStatus } from "./tend/status";
export { tendRooms } from "./tend/tend-rooms";
