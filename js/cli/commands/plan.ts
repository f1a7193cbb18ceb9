import type { Command } from "commander";
import { PLAN_FORMATS, type PlanFormat, writePlan } from "../../entries/formats";
import { planRoom, reviewPlan } from "../../entries/index";
import { examples } from "../flags";
import { drawMap } from "../map";
import { addOutputFlags, Output, type OutputFlags } from "../output";
import { addPlanFlags, type PlanFlags, planOptionsOf } from "../plan-flags";
import { addRoomFlags, Inputs, type RoomFlags } from "../room-source";
import { report } from "../terminal";

async function plan(files: string[], flags: RoomFlags & PlanFlags & OutputFlags<PlanFormat>) {
  const output = new Output(flags, PLAN_FORMATS);
  const inputs = await Inputs.read(files, flags);
  const room = inputs.room(flags.room);
  const options = await planOptionsOf(flags, () => inputs.structuresOf(room));
  const base = planRoom(room, options);
  for (const { concern, message } of reviewPlan(room, base, options)) {
    report(`advice on "${concern}": ${message}`);
  }
  if (output.format === "text") output.writeStyled(drawMap(room, base, output.style));
  else output.write(writePlan(room, base, output.format));
}

export function addPlan(program: Command): void {
  const command = program.command("plan").description("plan a whole base");
  addOutputFlags(command, PLAN_FORMATS);
  addRoomFlags(command);
  addPlanFlags(command);
  command
    .action(plan)
    .addHelpText(
      "after",
      examples(
        "plan room.json",
        "plan db.json --room W7N3 --keep --out W7N3.svg",
        "plan room.txt --pin spawn=24,20 --priorities ramparts=3 --format link",
        "plan --server http://localhost:21025 --room W7N3",
      ),
    );
}
