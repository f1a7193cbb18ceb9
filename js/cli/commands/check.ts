import type { Command } from "commander";
import {
  type Audit,
  auditPlan,
  BastionError,
  type Finding,
  type PlanFigures,
  type PlanOptions,
  planRoom,
  type RoomLike,
} from "../../entries/index";
import { shownFigures } from "../../model/figures";
import { atFault } from "../../runtime/exchange";
import { FAILED, UsageError } from "../errors";
import { examples } from "../flags";
import { addOutputFlags, Output, type OutputFlags } from "../output";
import { addPlanFlags, type PlanFlags, planOptionsOf } from "../plan-flags";
import { addRoomFlags, Inputs, type RoomFlags } from "../room-source";
import { type Colors, counted, printable, report, tabulate } from "../terminal";

const FORMATS = ["text", "json"] as const;
type Flags = RoomFlags & PlanFlags & OutputFlags<(typeof FORMATS)[number]>;

const NO_LEVELS = "the plan has no levels; assignLevels and tendRooms give it the planner's";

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
  name: string | undefined,
  audit: Audit,
  ours: PlanFigures | null,
  colors: Colors,
): string {
  const { gaps, lacksLevels, lacksRamparts, faults, advice, figures } = audit;
  const lineOf = (prefix: string, { rule, message, positions }: Finding) =>
    `  ${prefix}${colors.bold(rule)}: ${message}${atFault(positions)}`;
  const wayIn = (index: number) =>
    index < gaps.length
      ? [`    the way in: ${gaps[index].way.map(({ x, y }) => `${x},${y}`).join(" ")}`]
      : [];
  const rows = shownFigures().map((figure) => [
    figure,
    String(figures[figure] ?? "-"),
    String(ours?.[figure] ?? "-"),
  ]);
  const count = counted(faults.length, "fault");
  return [
    (name ? `${printable(name)}: ` : "") + colors[faults.length > 0 ? "red" : "green"](count),
    ...faults.flatMap((fault, index) => [lineOf("", fault), ...wayIn(index)]),
    ...(lacksRamparts ? ["  note: all else is judged as if the perimeter were closed"] : []),
    ...(lacksLevels ? [`  note: ${NO_LEVELS}`] : []),
    ...advice.map((each) => lineOf("advice on ", each)),
    "",
    ...tabulate([["", "this plan", "bastion"], ...rows]),
  ].join("\n");
}

function jsonOf({ gaps, faults, lacksLevels, advice, figures }: Audit) {
  return {
    ...(gaps.length > 0 && { gaps }),
    faults,
    ...(lacksLevels && { notes: [NO_LEVELS] }),
    ...(advice.length > 0 && { advice }),
    figures,
  };
}

async function check(files: string[], flags: Flags) {
  const output = new Output(flags, FORMATS, files);
  const inputs = await Inputs.read(files, flags);
  const plan = inputs.plan();
  if (!plan) throw new UsageError("there is no plan to check; add the file that holds it");
  const room = inputs.room(flags.room, plan.name);
  const options = await planOptionsOf(flags, () => inputs.structuresOf(room));
  const audit = auditPlan(room, plan, options);
  const bastion = ourFigures(room, options);
  if (audit.faults.length > 0) process.exitCode = FAILED;
  if (output.format === "text")
    output.writeStyled(describe(room.name, audit, bastion, output.colors));
  else output.write(JSON.stringify({ name: room.name, ...jsonOf(audit), bastion }));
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
