import type { Plan } from "screeps-bastion";

export function energyByLevel(room: { terrain: string }, plan: Plan): number[];
