// How everything in a room looks, after the game's own client.

import type { StructureType } from "../model/facts";
import type { Spots } from "../model/plan";
import { circle, type Look, type Paint, rect, star, symmetric } from "./shapes";

export const COLORS = {
  plain: "#2f2f2f",
  swamp: "#29351c",
  wall: "#101010",
  road: "#6b6b6b",
  dark: "#181818",
  gray: "#555555",
  light: "#aaaaaa",
  white: "#f2f2f2",
  owned: "#8fbb93",
  rampart: "#4fd75c",
  energy: "#ffe56d",
  power: "#f53547",
  mineral: "#7fd8f0",
};

/** The width of a road, and of the lines that join it to its neighbours. */
export const ROAD_WIDTH = 0.3;

export type Feature = "controller" | "source" | "mineral";
/** What a tile can show. `inputLabs` goes on top of a lab. */
export type Mark = StructureType | Feature | keyof Spots | "inputLabs";

/** A function, so that a bot which draws nothing does not pay for it after a global reset. */
export function makeLooks(): Record<Mark, Look> {
  const { dark, gray, light, white, owned, energy, power, mineral, rampart } = COLORS;
  const outlined = (fill: string, stroke: string, strokeWidth = 0.06): Paint => ({
    fill,
    stroke,
    strokeWidth,
  });
  const body = outlined(dark, owned);
  const spot = (stroke: string): Look => [circle(0.21, { stroke, strokeWidth: 0.1 })];
  // prettier-ignore
  return {
    spawn: [circle(0.58, outlined(dark, white, 0.1)), circle(0.36, { fill: energy })],
    extension: [circle(0.36, body), circle(0.23, { fill: energy })],
    tower: [
      circle(0.52, body),
      rect(0.26, 0.5, outlined(light, dark, 0.05), -0.36),
      rect(0.66, 0.48, { fill: gray }, 0.05),
      rect(0.54, 0.22, { fill: energy }, 0.12),
    ],
    storage: [
      symmetric([[0, -0.62], [0.44, -0.54], [0.52, 0], [0.44, 0.54], [0, 0.62]], body),
      rect(0.64, 0.86, { fill: gray }),
      rect(0.64, 0.5, { fill: energy }, 0.18),
    ],
    terminal: [
      star(8, [0.64, 0.6], body),
      star(8, [0.5, 0.46], { fill: light }),
      rect(0.6, 0.6, outlined(gray, dark, 0.08)),
      rect(0.28, 0.28, { fill: energy }),
    ],
    lab: [
      circle(0.44, body),
      circle(0.3, { fill: gray }),
      circle(0.17, { fill: white }),
      rect(0.76, 0.2, body, 0.34),
      rect(0.46, 0.08, { fill: energy }, 0.34),
    ],
    factory: [
      star(16, [0.58, 0.58, 0.43, 0.43], body, 1.5),
      circle(0.32, { fill: gray }),
      rect(0.3, 0.3, outlined(light, dark)),
    ],
    powerSpawn: [circle(0.56, outlined(dark, power, 0.12)), circle(0.32, { fill: power })],
    nuker: [
      symmetric([[0, -0.72], [0.42, 0.12], [0.46, 0.46]], body),
      symmetric([[0, -0.46], [0.26, 0.12]], { fill: energy }),
      rect(0.6, 0.14, { fill: white }, 0.29),
    ],
    observer: [circle(0.42, body), circle(0.18, { fill: owned }, 0.18)],
    link: [
      symmetric([[0, -0.5], [0.4, 0], [0, 0.5]], body),
      symmetric([[0, -0.28], [0.22, 0], [0, 0.28]], { fill: energy }),
    ],
    constructedWall: [rect(0.86, 0.86, outlined(dark, light, 0.08)), rect(0.44, 0.1, { fill: light })],
    extractor: [star(6, [0.7], { stroke: owned, strokeWidth: 0.14 })],
    container: [rect(0.62, 0.74, outlined(gray, dark, 0.08)), rect(0.54, 0.32, { fill: energy }, 0.17)],
    road: [circle(ROAD_WIDTH / 2, { fill: COLORS.road })],
    rampart: [
      rect(1, 1, { fill: rampart, opacity: 0.3 }),
      rect(0.92, 0.92, { stroke: rampart, strokeWidth: 0.08, opacity: 0.75 }),
    ],
    controller: [
      star(8, [0.72], outlined(dark, light, 0.1), 0.5),
      circle(0.38, outlined("#7b5cd6", white)),
    ],
    source: [rect(0.7, 0.7, outlined(energy, "#8c7a24", 0.14))],
    mineral: [circle(0.42, outlined("#1f4b59", mineral, 0.12))],
    hub: spot("#ff7ad9"),
    miners: spot("#ff9f43"),
    mineralMiner: spot(mineral),
    upgraders: spot("#b39dff"),
    fillers: spot(white),
    inputLabs: [circle(0.2, { fill: "#3fa9ff" })],
  };
}
