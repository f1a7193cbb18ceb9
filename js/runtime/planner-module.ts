import embedded from "#wasm/planner";
import type { MainModule } from "../wasm/planner";
import type { Exchange } from "./exchange";
import { createRunner } from "./loader";

export type PlannerExchange = Exchange<MainModule>;

/** Runs work on the large module, which plans, checks and scores bases. */
export const withPlannerModule = /* @__PURE__ */ createRunner(embedded);
