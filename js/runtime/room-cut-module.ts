import embedded from "#wasm/room_cut";
import { createRunner } from "./loader";

/** Runs work on the smallest module, which holds only the cut of a room without weights. */
export const withRoomCutModule = /* @__PURE__ */ createRunner(embedded);
