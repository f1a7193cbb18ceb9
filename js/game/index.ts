export type { LiveRoom } from "./live-room";
export { nextSites, type NextSitesOptions } from "./next-sites";
export type { Site } from "./rules";
