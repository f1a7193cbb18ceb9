export { packPlan, unpackPlan } from "./packed-plan";
export { packRemotes, unpackRemotes } from "./packed-remotes";
