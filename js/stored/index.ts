export { packPlan, unpackPlan } from "./packed-plan";
