export type { GridLike } from "../input/board";
export { Grid } from "./grid";
export type { Line } from "./lines";
export type { LinkDirection } from "./links";
