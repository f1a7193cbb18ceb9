import embedded from "#wasm/walls";
import { createRunner } from "./loader";

/** Runs work on the small module, which holds the cut and the searches. */
export const withWallsModule = createRunner(embedded);
