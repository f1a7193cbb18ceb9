export type { DrawOptions } from "./scene";
export { planToSvg } from "./svg";
export { planToText } from "./text";
