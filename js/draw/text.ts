import { ROOM_SIDE, SWAMP_BIT, WALL_BIT } from "../model/facts";
import type { Mark } from "./looks";
import { labelOf, type Scene } from "./scene";

/** A rampart takes a tile's second character, so that what it covers still shows in the first. */
const LETTERS: Record<Mark, string> = {
  spawn: "S",
  extension: "e",
  tower: "T",
  storage: "O",
  terminal: "M",
  lab: "L",
  factory: "F",
  powerSpawn: "P",
  nuker: "N",
  observer: "V",
  link: "K",
  constructedWall: "W",
  extractor: "X",
  container: "c",
  road: "+",
  rampart: "]",
  controller: "@",
  source: "$",
  mineral: "*",
  hub: "h",
  miners: "m",
  mineralMiner: "n",
  upgraders: "u",
  fillers: "f",
  inputLabs: "I",
};
const [WALL, SWAMP, PLAIN] = ["##", "~~", "  "];
const LEGEND_COLUMNS = 5;

/** Styles a tile's characters, for example with a terminal's colours. */
export type Painter = (text: string, kind: Mark | "wall" | "swamp" | "plain") => string;

export function drawText(
  { terrain, layers, title, caption }: Scene,
  paint: Painter = (text) => text,
): string {
  const marks: (Mark | undefined)[] = [];
  const covered = new Set<number>();
  for (const { mark, tiles } of layers) {
    for (const { x, y } of tiles) {
      const tile = y * ROOM_SIDE + x;
      if (mark === "rampart") covered.add(tile);
      // A creep on a container is implied.
      else if (marks[tile] !== "container") marks[tile] = mark;
    }
  }
  const cells = Array.from(terrain, (ground, tile) => {
    const mark = marks[tile];
    const cover = covered.has(tile) ? paint(LETTERS.rampart, "rampart") : " ";
    if (mark) return paint(LETTERS[mark], mark) + cover;
    if (covered.has(tile)) return paint("[", "rampart") + cover;
    if (ground & WALL_BIT) return paint(WALL, "wall");
    return ground & SWAMP_BIT ? paint(SWAMP, "swamp") : paint(PLAIN, "plain");
  });

  const width = (2 * ROOM_SIDE) / LEGEND_COLUMNS - 3;
  const entry = (text: string, kind: Parameters<Painter>[1], label: string) =>
    `${paint(text.padEnd(2), kind)} ${label.padEnd(width)}`;
  const legend = [entry(WALL, "wall", "wall"), entry(SWAMP, "swamp", "swamp")];
  for (const { mark } of layers) {
    if (mark === "rampart") legend.push(entry("[]", mark, mark));
    else if (marks.includes(mark)) legend.push(entry(LETTERS[mark], mark, labelOf(mark)));
  }
  const heading = caption ? `${title}; ${caption}` : title;
  return [...rowsOf(cells, ROOM_SIDE), "", ...rowsOf(legend, LEGEND_COLUMNS), "", heading].join(
    "\n",
  );
}

function rowsOf(cells: string[], columns: number): string[] {
  return Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
    cells
      .slice(row * columns, (row + 1) * columns)
      .join("")
      .replace(/ +$/, ""),
  );
}
