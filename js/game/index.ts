export type { LiveRoom } from "./live-room";
