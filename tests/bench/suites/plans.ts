import { statSync } from "node:fs";
import { join } from "node:path";
import type { PlanFigures, RoomLike } from "screeps-bastion";
import { TOP_LEVEL } from "../../../js/model/facts";
import { FIGURE_NAMES } from "../../../js/model/figures";
import { energyByLevel } from "../../js/support/energy";
import { prepareBaselineCut } from "../support/baseline-cut";
import { cutCases } from "../support/cut-cases";
import type { Room } from "../support/rooms";
import type { Effort, Suite } from "../support/suite";
import { cpuMs, median, race, rounded } from "../support/timing";
import { type Watched, watchMemory } from "../support/wasm-memory";

type Claimable = Room & RoomLike;

/** Plans made before the clock starts, so that the module is compiled and optimised. */
const WARM_UP_PLANS = 5;

export function isClaimable(room: Room): room is Claimable {
  return room.controller !== undefined && (room.sources ?? []).length > 0;
}

/** A yardstick that scales with the machine: the baseline's cut around a large base. */
export function baselineCutMs(rooms: Room[]): number {
  const cuts = rooms.flatMap((room) => cutCases(room).slice(1, 2)).map(prepareBaselineCut);
  if (cuts.length === 0) throw new Error("No room has space for a center.");
  return median(cuts.map((cut) => race([cut])[0])) / 1000;
}

/** A checked plan's figures and the energy due at each level, or undefined where none fits. */
function attempt({ bastion }: Watched, room: Claimable, effort: Effort) {
  const start = cpuMs();
  try {
    const plan = bastion.planRoom(room, { effort });
    const ms = cpuMs() - start;
    const [fault] = bastion.checkPlan(room, plan);
    if (fault) throw new Error(`Wrong plan for ${room.name} at effort ${effort}: ${fault.message}`);
    return { ms, figures: plan.figures, due: energyByLevel(room, plan) };
  } catch (error) {
    if (!(error instanceof bastion.BastionError) || error.code !== "NO_FIT") throw error;
    return { ms: cpuMs() - start, figures: undefined, due: undefined };
  }
}

function meansOf(plans: PlanFigures[]): Record<string, number> {
  const mean = (name: keyof PlanFigures) =>
    plans.reduce((sum, figures) => sum + (figures[name] ?? NaN), 0) / plans.length;
  return Object.fromEntries(FIGURE_NAMES.map((name) => [name, rounded(mean(name), 2)]));
}

/** One column for each level, with `pick` of the energy that the plans have due at it. */
function byLevel(dues: number[][], pick: (energies: number[]) => number): Record<string, number> {
  const levels = Array.from({ length: TOP_LEVEL }, (_, index) => dues.map((due) => due[index]));
  return Object.fromEntries(
    levels.map((all, index) => [`RCL ${index + 1}`, Math.round(pick(all))]),
  );
}

export const plans: Suite = ({ rooms: allRooms, efforts }) => {
  const rooms = allRooms.filter(isClaimable);
  if (rooms.length === 0) throw new Error("No room has a controller and a source.");
  const yardstick = baselineCutMs(rooms);
  const quality: Record<string, object> = {};
  const energy: Record<string, object> = {};
  const cost: Record<string, object> = {};
  for (const effort of efforts) {
    watchMemory((watched) => {
      for (const room of rooms.slice(0, WARM_UP_PLANS)) attempt(watched, room, "quick");
      const attempts = rooms.map((room) => attempt(watched, room, effort));
      const valid = attempts.flatMap(({ figures }) => figures ?? []);
      const noFit = rooms.filter((_, index) => !attempts[index].figures).map(({ name }) => name);
      if (noFit.length > 0) console.log(`No plan at effort ${effort}: ${noFit.join(" ")}`);
      const times = attempts.map(({ ms }) => ms);
      quality[effort] = { valid: `${valid.length} of ${rooms.length}`, ...meansOf(valid) };
      const dues = attempts.flatMap(({ due }) => (due ? [due] : []));
      energy[`${effort}, mean`] = byLevel(
        dues,
        (all) => all.reduce((a, b) => a + b, 0) / all.length,
      );
      energy[`${effort}, worst`] = byLevel(dues, (all) => Math.max(...all));
      cost[effort] = {
        "median ms": rounded(median(times)),
        "worst ms": rounded(Math.max(...times)),
        "median cuts": rounded(median(times) / yardstick),
        "worst cuts": rounded(Math.max(...times) / yardstick),
        "wasm MB": rounded(watched.peakBytes() / 2 ** 20, 2),
      };
    });
  }

  console.log("\nPlans: mean figures by effort");
  console.table(quality);
  console.log("Plans: the energy that is due at each level");
  console.table(energy);
  console.log(`Plans: CPU a room, also in baseline cuts of ${rounded(yardstick, 2)} ms each`);
  console.table(cost);
  const sizes = ["simd", "legacy"].map((flavour) => {
    const { size } = statSync(join(__dirname, "../../../js/wasm", flavour, "planner.wasm"));
    return `${rounded(size / 1000)} KB (${flavour})`;
  });
  console.log(`The planner's module: ${sizes.join(", ")}`);
};
