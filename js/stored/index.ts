export { isWholePlan, packPlan, unpackPartialPlan, unpackPlan } from "./packed-plan";
export { packRemotes, unpackRemotes } from "./packed-remotes";
