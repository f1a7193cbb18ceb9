import { type Command, Option } from "commander";
import { type CutOptions, minCutWall, type TileSet } from "../../entries/index";
import { examples, parseNumber, parseTiles, repeated } from "../flags";
import { drawMap } from "../map";
import { addOutputFlags, Output, type OutputFlags } from "../output";
import { addExitsFlag } from "../plan-flags";
import { addRoomFlags, Inputs, type RoomFlags } from "../room-source";
import { counted } from "../terminal";

const FORMATS = ["text", "json"] as const;

interface Flags extends RoomFlags, CutOptions, OutputFlags<(typeof FORMATS)[number]> {
  center: TileSet;
}

async function cut(files: string[], flags: Flags) {
  const output = new Output(flags, FORMATS, files);
  const room = (await Inputs.read(files, flags)).room(flags.room);
  const { center, padding, closestTo, exits } = flags;
  const walls = minCutWall(room.terrain, center, { padding, closestTo, exits });
  if (output.format === "json") return output.write(JSON.stringify(walls));

  const name = room.name ? `${room.name}: ` : "";
  const title = name + counted(walls.length, "wall");
  const map = drawMap(room, { buildings: { rampart: walls } }, output.colors, title);
  output.writeStyled(`${map}\n${walls.map(({ x, y }) => `${x},${y}`).join(" ")}`);
}

export function addCut(program: Command): void {
  const command = program
    .command("cut")
    .description("find the fewest walls around a center")
    .requiredOption(
      "-c, --center <l,t,r,b>",
      "the rectangle, or tile X,Y, to protect; repeatable",
      repeated(parseTiles),
    )
    .option("--padding <n>", "no wall within this range of the center", parseNumber)
    .addOption(
      new Option("--closest-to <side>", "which of the least cuts").choices(["center", "exits"]),
    );
  addExitsFlag(command);
  addOutputFlags(command, FORMATS);
  addRoomFlags(command);
  command
    .action(cut)
    .addHelpText(
      "after",
      examples(
        "cut room.txt --center 20,20,28,28",
        "cut map.json --room W7N3 --center 20,20,28,28 --center 33,8 --padding 2 --format json",
      ),
    );
}
