import type { Command } from "commander";
import {
  type Advice,
  BastionError,
  checkPlan,
  type Fault,
  type PlanFigures,
  type PlanOptions,
  planRoom,
  reviewPlan,
  type RoomLike,
  scorePlan,
} from "../../entries/index";
import { shownFigures } from "../../model/figures";
import { FAILED, UsageError } from "../errors";
import { examples } from "../flags";
import { addOutputFlags, Output, type OutputFlags } from "../output";
import { addPlanFlags, type PlanFlags, planOptionsOf } from "../plan-flags";
import { addRoomFlags, Inputs, type RoomFlags } from "../room-source";
import { counted, printable, report, type Stylist, tabulate } from "../terminal";

const FORMATS = ["text", "json"] as const;
type Flags = RoomFlags & PlanFlags & OutputFlags<(typeof FORMATS)[number]>;

interface Verdict {
  name: string | undefined;
  faults: Fault[];
  /** Left out where there is none. */
  advice?: Advice[];
  figures: PlanFigures;
  /** Null if we have no plan for the room. */
  bastion: PlanFigures | null;
}

function ourFigures(room: RoomLike, options: PlanOptions): PlanFigures | null {
  try {
    return planRoom(room, options).figures;
  } catch (error) {
    if (!(error instanceof BastionError && error.code === "NO_FIT")) throw error;
    report(`there is no plan to compare with: ${error.message}`);
    return null;
  }
}

function describe(
  { name, faults, advice = [], figures, bastion }: Verdict,
  style: Stylist,
): string {
  const count = counted(faults.length, "fault");
  const rows = shownFigures().map((figure) => [
    figure,
    String(figures[figure] ?? "-"),
    String(bastion?.[figure] ?? "-"),
  ]);
  return [
    (name ? `${printable(name)}: ` : "") + style(count, faults.length > 0 ? "red" : "green"),
    ...faults.map(({ rule, message }) => `  ${style(rule, "bold")}: ${message}`),
    ...advice.map(({ concern, message }) => `  advice on ${style(concern, "bold")}: ${message}`),
    "",
    ...tabulate([["", "this plan", "bastion"], ...rows]),
  ].join("\n");
}

async function check(files: string[], flags: Flags) {
  const output = new Output(flags, FORMATS);
  const inputs = await Inputs.read(files, flags);
  const plan = inputs.plan();
  if (!plan) throw new UsageError("there is no plan to check; add the file that holds it");
  const room = inputs.room(flags.room, plan.name);
  const options = await planOptionsOf(flags, () => inputs.structuresOf(room));
  const advice = reviewPlan(room, plan, options);
  const verdict = {
    name: room.name,
    faults: checkPlan(room, plan, options),
    ...(advice.length > 0 && { advice }),
    figures: scorePlan(room, plan, options),
    bastion: ourFigures(room, options),
  };
  if (verdict.faults.length > 0) process.exitCode = FAILED;
  if (output.format === "json") output.write(JSON.stringify(verdict));
  else output.writeStyled(describe(verdict, output.style));
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("list the faults and figures of a plan from any tool, beside ours");
  addOutputFlags(command, FORMATS);
  addRoomFlags(command);
  addPlanFlags(command);
  command
    .action(check)
    .addHelpText(
      "after",
      examples("check plan.json", "check share-link.txt db.json --room W7N3 --format json"),
    );
}
