export type { StructureType } from "./facts";
export type { PlanFigures } from "./figures";
export type { Building, BuildingsLike, PartialPlan, Plan, PlanLike, Spots } from "./plan";
export type { Site } from "./rules";
export type {
  BoostSpot,
  ContainerRoles,
  Direction,
  FillStep,
  LinkRoles,
  NukeRampart,
  Runbook,
  Section,
  SpawnDirections,
} from "./runbook";
export type {
  MiningOptions,
  RemoteBuilding,
  Remotes,
  RemoteSource,
  ScoutedRoom,
  World,
  WorldRoom,
} from "./colony";
