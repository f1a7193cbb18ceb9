// Rooms, options and plans as bindings/planner/records.cpp takes and gives them.

import { FIGURES, PIECE, STRUCTURE_TYPES } from "../model/facts";
import { byFigure, type PlanFigures } from "../model/figures";
import type { Position } from "../model/geometry";
import type { Building, Plan, PartialPlan } from "../model/plan";
import type { RoomData } from "../model/room";
import { type ByStructure, byStructure } from "../model/structures";
import type { PlannerExchange } from "../runtime/planner-module";
import type * as Wire from "../wasm/planner";
import type { OptionsData } from "./options";

function sendPieces<Item extends Position>(
  exchange: PlannerExchange,
  lists: ByStructure<Item[]>,
  numberOf: (item: Item) => number = () => 0,
): Wire.Block<"Piece"> {
  const { offsets } = PIECE;
  const count = STRUCTURE_TYPES.reduce((sum, name) => sum + lists[name].length, 0);
  const words = new Int32Array(count * PIECE.words);
  let first = 0;
  STRUCTURE_TYPES.forEach((name, type) =>
    lists[name].forEach((item) => {
      words[first + offsets.type] = type;
      words[first + offsets.x] = item.x;
      words[first + offsets.y] = item.y;
      words[first + offsets.number] = numberOf(item);
      first += PIECE.words;
    }),
  );
  return exchange.sendWords(PIECE, words);
}

export function sendRoom(exchange: PlannerExchange, room: RoomData): Wire.Room {
  const terrain = exchange.sendBytes(room.terrain);
  return { ...room, terrain, sources: exchange.sendPositions(room.sources) };
}

/** Numbers, flags and single positions cross as they are. */
export function sendOptions(exchange: PlannerExchange, options: OptionsData): Wire.PlanOptions {
  const { exits, enclose, limits } = options;
  const standing = sendPieces(exchange, options.standing, ({ hits }) => hits);
  return {
    ...options,
    keep: sendPieces(exchange, options.keep),
    standing,
    strengths: standing,
    avoid: exchange.sendPositions(options.avoid),
    exits: exchange.sendPositions(exits),
    enclose: { ...enclose, tiles: exchange.sendPositions(enclose.tiles) },
    stamps: options.stamps.map(({ buildings, fillers }) => ({
      buildings: sendPieces(exchange, buildings),
      fillers: exchange.sendPositions(fillers),
    })),
    earnings: exchange.sendIntegers(options.earnings),
    limits: exchange.sendIntegers(([] as number[]).concat(...Object.values(limits))),
  };
}

export function sendPlan(exchange: PlannerExchange, plan: PartialPlan): Wire.Plan {
  const { spots } = plan;
  return {
    buildings: sendPieces(exchange, plan.buildings, ({ rcl = 0 }) => rcl),
    spots: {
      hub: spots.hub,
      miners: exchange.sendPositions(spots.miners),
      mineralMiner: spots.mineralMiner ?? undefined,
      upgraders: exchange.sendPositions(spots.upgraders),
      fillers: exchange.sendPositions(spots.fillers),
    },
    inputLabs: exchange.sendPositions(plan.inputLabs),
  };
}

export function figuresOf(figures: Wire.Figures): PlanFigures {
  const rounded = byFigure((name) => {
    const value = figures[name];
    return value === undefined ? null : Number(value.toFixed(FIGURES[name].decimals));
  });
  return rounded satisfies Record<keyof PlanFigures, unknown> as PlanFigures;
}

export function buildingsOf(
  exchange: PlannerExchange,
  pieces: Wire.Block<"Piece">,
): Plan["buildings"] {
  const buildings = byStructure((): Building[] => []);
  for (const { type, x, y, number } of exchange.recordsOf(PIECE, pieces)) {
    buildings[STRUCTURE_TYPES[type]].push({ x, y, rcl: number });
  }
  return buildings;
}

export function planOf(exchange: PlannerExchange, { plan, figures }: Wire.ScoredPlan): Plan {
  const { spots } = plan;
  return {
    buildings: buildingsOf(exchange, plan.buildings),
    spots: {
      hub: spots.hub as Position,
      miners: exchange.positionsOf(spots.miners),
      mineralMiner: spots.mineralMiner ?? null,
      upgraders: exchange.positionsOf(spots.upgraders),
      fillers: exchange.positionsOf(spots.fillers),
    },
    inputLabs: exchange.positionsOf(plan.inputLabs),
    figures: figuresOf(figures),
  };
}
