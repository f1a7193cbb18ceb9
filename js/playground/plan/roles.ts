import type { PlanLike, Runbook, StructureType } from "screeps-bastion";
import { readPartialPlan } from "../../input/plan";
import { type Position, tileOf } from "../../model/geometry";

export type RoleFinder = (type: StructureType, tile: Position) => string | undefined;

/** What each structure is for, where that is more than its type says. */
export function rolesOf(
  plan: PlanLike,
  { links, containers, sections, energyOrder }: Runbook,
): RoleFinder {
  const { inputLabs, spots } = readPartialPlan(plan);
  const roles = new Map<string, string>();
  const give = (
    type: StructureType,
    tiles: readonly (Position | null)[],
    role: (number: number) => string,
  ) =>
    tiles.forEach((tile, index) => tile && roles.set(`${type} ${tileOf(tile)}`, role(index + 1)));
  give("link", links.others, () => "spare");
  give("link", links.sources, (number) => `of source ${number}`);
  give("link", [links.controller], () => "of the upgraders");
  give("link", [links.hub], () => "of the hub");
  give("container", [spots.hub ?? null], () => "stands in for the storage");
  give("container", containers.sources, (number) => `of source ${number}`);
  give("container", [containers.mineral], () => "of the mineral");
  give("container", [containers.controller], () => "of the upgraders");
  give("lab", inputLabs, () => "input");
  for (const type of ["spawn", "extension"] as const)
    give(type, energyOrder, (number) => `drained ${number} of ${energyOrder.length}`);
  sections.forEach(({ walls, towerDamage }, index) => {
    for (const type of ["rampart", "constructedWall"] as const)
      give(type, walls, () => `section ${index + 1} of the perimeter, tower damage ${towerDamage}`);
  });
  const usual: Partial<Record<StructureType, string>> = { lab: "output", rampart: "cover" };
  return (type, tile) =>
    roles.get(`${type} ${tileOf(tile)}`) ??
    (type === "lab" && inputLabs.length === 0 ? undefined : usual[type]);
}
