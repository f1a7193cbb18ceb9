import type { Command } from "commander";
import { summaryOf } from "../../draw/draw-remotes";
import { PLAN_FORMATS, type PlanFormat, writePlan } from "../../entries/formats";
import { colonyToSvg, planRemotes, planRoom, type Remotes, reviewPlan } from "../../entries/index";
import { UsageError } from "../errors";
import { examples } from "../flags";
import { drawMap } from "../map";
import { addOutputFlags, Output, type OutputFlags } from "../output";
import {
  addPlanFlags,
  addRemoteFlags,
  type PlanFlags,
  planOptionsOf,
  remoteOptionsOf,
} from "../plan-flags";
import { addRoomFlags, Inputs, type RoomFlags } from "../room-source";
import { report, tabulate } from "../terminal";

const COLONY_FORMATS = ["svg", "text", "json"] as const;

function tableOf({ sources }: Remotes): string[] {
  const rows = sources.map(({ room, x, y, distance, carryParts, net }) => [
    room,
    `${x},${y}`,
    String(distance),
    String(carryParts),
    net.toFixed(2),
  ]);
  return tabulate([["room", "source", "distance", "carry", "net"], ...rows], [0, 1]);
}

async function plan(files: string[], flags: RoomFlags & PlanFlags & OutputFlags<PlanFormat>) {
  const mining = remoteOptionsOf(flags);
  const formats: readonly PlanFormat[] = mining ? COLONY_FORMATS : PLAN_FORMATS;
  const output = new Output(flags, formats, files);
  if (!formats.includes(output.format))
    throw new UsageError(`with --remotes, the formats are ${formats.join(", ")}`);
  const inputs = await Inputs.read(files, flags);
  const room = inputs.room(flags.room);
  const world = mining && inputs.world();
  const options = await planOptionsOf(flags, () => inputs.structuresOf(room));
  const base = planRoom(room, { ...options, world, remotes: mining });
  for (const { concern, message } of reviewPlan(room, base, options)) {
    report(`advice on "${concern}": ${message}`);
  }
  if (!world) {
    if (output.format === "text") output.writeStyled(drawMap(room, base, output.colors));
    else output.write(writePlan(room, base, output.format));
    return;
  }
  const remotes = planRemotes(room, base, world, mining);
  if (remotes.sources.length === 0) report("no remote source is in reach and worth mining");
  if (output.format === "svg") output.write(colonyToSvg(room, base, remotes, world));
  else if (output.format === "json")
    output.write(
      JSON.stringify({ ...(JSON.parse(writePlan(room, base, "json")) as object), remotes }),
    );
  else
    output.writeStyled(
      [drawMap(room, base, output.colors), "", summaryOf(remotes), ...tableOf(remotes)].join("\n"),
    );
}

export function addPlan(program: Command): void {
  const command = program.command("plan").description("plan a whole base");
  addOutputFlags(command, PLAN_FORMATS);
  addRoomFlags(command);
  addPlanFlags(command);
  addRemoteFlags(command, "site the base for its remote mines, plan those, and draw the colony");
  command
    .action(plan)
    .addHelpText(
      "after",
      examples(
        "plan room.json",
        "plan db.json --room W7N3 --keep --out W7N3.svg",
        "plan room.txt --pin spawn=24,20 --priorities ramparts=3 --format link",
        "plan db.json --room W7N3 --remotes --out colony.svg",
        "plan --server http://localhost:21025 --room W7N3",
      ),
    );
}
