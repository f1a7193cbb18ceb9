// A home and its remote mines on one map.

import { readCoordinates } from "../input/remotes";
import { type RoomLookup, hasKeepers, isOwned, readNeighbor } from "../input/world";
import type { Remotes, RemoteSource } from "../model/colony";
import { ROOM_SIDE, TOP_LEVEL } from "../model/facts";
import type { Position } from "../model/geometry";
import type { PartialPlan } from "../model/plan";
import type { RoomData } from "../model/room";
import { roomNameAt } from "../model/room-names";
import { labelOfMine, MINE_COLOR, runsOf, summaryOf } from "./draw-remotes";
import { COLORS } from "./looks";
import { type Layer, layersOfPlan, layersOfRoom } from "./scene";
import {
  BACKDROP,
  definitionsOf,
  element,
  escaped,
  groundElements,
  layerElement,
  svgOf,
  textElement,
} from "./svg-elements";

// Lengths are in tiles.
const PIXELS_PER_TILE = 8;
const HEADER_HEIGHT = 5;
const TEXT_SIZE = 1.6;
/** A mine's label keeps this far from its room's sides. */
const LABEL_MARGIN = 11;
/** The farthest that `planRemotes` reaches. */
const MOST_ROOMS_AWAY = 5;
const HALO = { stroke: COLORS.dark, "stroke-width": 8, "paint-order": "stroke" };

function mineLabel(source: RemoteSource, index: number): string {
  const x = Math.min(Math.max(source.x, LABEL_MARGIN), ROOM_SIDE - LABEL_MARGIN);
  const y = source.y < ROOM_SIDE / 2 ? source.y + 2 + TEXT_SIZE : source.y - 2;
  return textElement(labelOfMine(source, index), { x, y }, TEXT_SIZE, {
    fill: MINE_COLOR,
    "text-anchor": "middle",
    ...HALO,
  });
}

function remoteElements(remotes: Remotes, name: string): string[] {
  const roads = remotes.rooms[name]?.buildings.road ?? [];
  const d = runsOf(roads)
    .map((run) => `M${[run[0], ...run].map(({ x, y }) => `${x} ${y}`).join("L")}`)
    .join("");
  const labels = remotes.sources.map((source, index) =>
    source.room === name ? mineLabel(source, index) : "",
  );
  return [
    element("path", {
      d,
      fill: "none",
      stroke: MINE_COLOR,
      "stroke-width": 0.45,
      "stroke-linecap": "round",
    }),
    ...labels,
  ];
}

export function drawColony(
  home: RoomData,
  plan: PartialPlan,
  remotes: Remotes,
  roomAt: RoomLookup,
): string {
  const middle = readCoordinates(home.name, "room.name");
  const places = [
    middle,
    ...Object.keys(remotes.rooms).map((name) => readCoordinates(name, "a room")),
  ];
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => {
    const values = places.map((at) => at[axis]);
    return [
      Math.max(Math.min(...values), middle[axis] - MOST_ROOMS_AWAY),
      Math.min(Math.max(...values), middle[axis] + MOST_ROOMS_AWAY),
    ];
  });
  const allLayers: Layer[] = [];
  const roomElement = (at: Position) => {
    const name = roomNameAt(at);
    const isHome = name === roomNameAt(middle);
    const given = isHome ? {} : roomAt(at);
    if (!given) return "";
    const room = isHome ? home : readNeighbor(given, at);
    const layers = [
      ...layersOfRoom(room),
      ...(isHome ? layersOfPlan(plan, TOP_LEVEL) : []),
      { mark: "container" as const, tiles: remotes.rooms[name]?.buildings.container ?? [] },
    ].filter(({ tiles }) => tiles.length > 0);
    allLayers.push(...layers);
    const note = isOwned(given) ? ", owned" : hasKeepers(given) ? ", keepers" : "";
    const parts = [
      ...groundElements(room.terrain),
      element(
        "g",
        { transform: "translate(.5 .5)" },
        [...layers.map(layerElement), ...remoteElements(remotes, name)].join(""),
      ),
      textElement(name + note, { x: 1, y: 1 + TEXT_SIZE }, TEXT_SIZE, HALO),
    ];
    const transform = `translate(${(at.x - left) * ROOM_SIDE} ${(at.y - top) * ROOM_SIDE})`;
    return element(
      "g",
      { transform, opacity: isHome || name in remotes.rooms ? undefined : 0.45 },
      parts.join("\n"),
    );
  };
  const rooms: string[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) rooms.push(roomElement({ x, y }));

  const title = `${roomNameAt(middle)}: ${summaryOf(remotes)}`;
  const width = (right - left + 1) * ROOM_SIDE;
  const height = (bottom - top + 1) * ROOM_SIDE + HEADER_HEIGHT;
  const parts = [
    element("title", {}, escaped(title)),
    definitionsOf(Array.from(new Set(allLayers.map(({ mark }) => mark)))),
    element("rect", { y: -HEADER_HEIGHT, width, height, fill: BACKDROP }),
    ...rooms,
    textElement(title, { x: 1, y: -2 }, Math.min(width / 36, 2.4), { "font-weight": "bold" }),
  ];
  return svgOf(parts, HEADER_HEIGHT, width, height, PIXELS_PER_TILE);
}
