// A base as it stands in one tick. Each member is worked out when it is first read.

import type { Job } from "../../construction/job";
import type { OwnRoom } from "../../game/host";
import type { LiveStructure } from "../../game/live-room";
import { type LiveCreep, objectWithId } from "../../game/objects";
import { mustBe } from "../../errors";
import type { GameCostMatrix } from "../../input/cost-matrix";
import { readPosition } from "../../input/tile-set";
import { isObject } from "../../input/values";
import { BLOCKED, ROOM_SIDE, type StructureType } from "../../model/facts";
import { type Place, type Position, positionAt, ROOM_SIZE, tileOf } from "../../model/geometry";
import type { Direction } from "../../model/runbook";
import { jobsOf, minesOf, nukeRampartsOf, siegeOf } from "../globals";
import { remoteKeyOf } from "../remotes/mines";
import { ownSitesByKey } from "../remotes/remote-sites";
import type { RoomRecord, Routine } from "../store";
import type { BaseCache } from "./base-cache";
import type { Inventory, Item } from "./inventory";
import { type LiveMine, liveMinesOf, wornStructuresOf } from "./mines";
import { type Repair, repairsOf } from "./repairs";
import { type LiveSiege, liveSiegeOf, threatenedIn } from "./siege";

export interface QueuedJob extends Job {
  /** The job's construction site, if that is open. */
  site?: ConstructionSite;
}

/** The base of one room in one tick. It holds the game's objects, and only the active ones. */
export interface LiveBase {
  /** The jobs of this level in order, as the last call of `tendRooms` found them. */
  readonly queue: QueuedJob[];
  /** What to repair, the most urgent first. What the plan does not want is left to decay. */
  readonly repairs: Repair[];
  /** Each link once, under its first role. `sources` follows the room's order. */
  readonly links: {
    hub: StructureLink | null;
    controller: StructureLink | null;
    sources: (StructureLink | null)[];
    others: StructureLink[];
  };
  /** Each container once, under its first role. `sources` follows the room's order. */
  readonly containers: {
    sources: (StructureContainer | null)[];
    mineral: StructureContainer | null;
    controller: StructureContainer | null;
    others: StructureContainer[];
  };
  /** Where the plan has creeps stand for good. */
  readonly spots: {
    hub: RoomPosition | null;
    miners: RoomPosition[];
    mineralMiner: RoomPosition | null;
    upgraders: RoomPosition[];
    fillers: RoomPosition[];
  };
  /** Tiles off the roads where idle creeps shut nothing off, the nearest first. */
  readonly parking: RoomPosition[];
  /** Where a creep is boosted without blocking a lane, the best first. */
  readonly boostSpots: { lab: StructureLab; spot: RoomPosition }[];
  /** What stands now, the player's sites of obstacles, and the tiles where creeps park. */
  readonly costMatrix: GameCostMatrix;
  /** With the setting `remotes`: the planned mines, in the order to open them. */
  readonly mines: LiveMine[];
  /** Null in peace. */
  readonly siege: LiveSiege | null;
  /** The options for `spawnCreep`. They hide no energy that the room can use. */
  spawnOptions(spawn: Place): {
    energyStructures: (StructureSpawn | StructureExtension)[];
    directions?: Direction[];
  };
  /** One tick of a filler of spawns, extensions and towers. False if nothing was left to fill. */
  fill(creep: LiveCreep): boolean;
}

export class TickBase implements LiveBase {
  private readonly known: { -readonly [Name in keyof LiveBase]?: LiveBase[Name] } = {};
  private knownInventory: Inventory | undefined;
  private knownThreatened: LiveStructure[] | undefined;

  constructor(
    readonly room: OwnRoom,
    private readonly record: RoomRecord,
    private readonly cache: BaseCache,
  ) {}

  get queue(): LiveBase["queue"] {
    return (this.known.queue ??= withSites(jobsOf(this.room.name)));
  }

  get repairs(): LiveBase["repairs"] {
    const { room, cache, record } = this;
    return (this.known.repairs ??= repairsOf(
      this.inventory,
      cache.blueprint,
      room.controller.level,
      {
        perimeter: this.routine.perimeter,
        nukeRamparts: nukeRampartsOf(room.name),
        covers: record.covers ?? [],
        threatened: this.threatened,
        ofMines: wornStructuresOf(minesOf(room.name)),
      },
    ));
  }

  get links(): LiveBase["links"] {
    if (this.known.links) return this.known.links;
    const [[hub, controller, ...sources], others] = this.byRole("link", this.routine.links);
    return (this.known.links = { hub, controller, sources, others });
  }

  get containers(): LiveBase["containers"] {
    if (this.known.containers) return this.known.containers;
    const [[mineral, controller, ...sources], others] = this.byRole(
      "container",
      this.routine.containers,
    );
    return (this.known.containers = { sources, mineral, controller, others });
  }

  get spots(): LiveBase["spots"] {
    const { hub, miners, mineralMiner, upgraders, fillers } = this.cache.blueprint.plan.spots;
    const all = (tiles: Position[]) => tiles.map((at) => this.positionOf(at));
    return (this.known.spots ??= {
      hub: hub ? this.positionOf(hub) : null,
      miners: all(miners),
      mineralMiner: mineralMiner && this.positionOf(mineralMiner),
      upgraders: all(upgraders),
      fillers: all(fillers),
    });
  }

  get parking(): LiveBase["parking"] {
    return (this.known.parking ??= this.routine.parking
      .map((tile) => positionAt(tile, ROOM_SIDE))
      .filter(({ x, y }) => this.inventory.costMatrix().get(x, y) < BLOCKED)
      .map((at) => this.positionOf(at)));
  }

  get boostSpots(): LiveBase["boostSpots"] {
    if (this.known.boostSpots) return this.known.boostSpots;
    const spots: LiveBase["boostSpots"] = [];
    for (const [tile, spot] of this.routine.boostSpots) {
      const lab = objectWithId(this.activeAt("lab", tile)?.id);
      if (lab) spots.push({ lab, spot: this.positionOf(positionAt(spot, ROOM_SIDE)) });
    }
    return (this.known.boostSpots = spots);
  }

  get costMatrix(): GameCostMatrix {
    return (this.known.costMatrix ??= this.inventory.costMatrix().clone());
  }

  get mines(): LiveBase["mines"] {
    const linkAt = (at: Position) => objectWithId(this.activeAt("link", tileOf(at))?.id);
    return (this.known.mines ??= liveMinesOf(minesOf(this.room.name), linkAt));
  }

  get siege(): LiveBase["siege"] {
    const siege = siegeOf(this.room.name);
    if (!siege) return null;
    return (this.known.siege ??= liveSiegeOf(
      this.room,
      siege,
      this.threatened,
      this.inventory.costMatrix().clone(),
    ));
  }

  spawnOptions(spawn: Place): ReturnType<LiveBase["spawnOptions"]> {
    const tile = tileOf(readPosition(spawn, "spawn", ROOM_SIZE));
    const [, ...directions] = this.routine.spawns.find(([at]) => at === tile) ?? [];
    const { energyOrder } = this.cache.fillingOf(this.inventory, this.routine).trips;
    return {
      energyStructures: objectsOf(energyOrder),
      ...(directions.length > 0 && { directions: directions as Direction[] }),
    };
  }

  fill(creep: LiveCreep): boolean {
    const { name } = this.room;
    if (!isObject(creep) || typeof creep.transfer !== "function")
      throw mustBe("creep", "a Creep of the game", creep);
    if ((creep.pos.roomName ?? name) !== name)
      throw mustBe("the filler's room", name, creep.pos.roomName);
    return this.cache.fillingOf(this.inventory, this.routine).fillers.fill(creep, this.room);
  }

  private get inventory(): Inventory {
    return (this.knownInventory ??= this.cache.inventoryOf(this.room, this.record));
  }

  private get threatened(): LiveStructure[] {
    const siege = siegeOf(this.room.name);
    return (this.knownThreatened ??= siege ? threatenedIn(this.room, siege) : []);
  }

  private get routine(): Routine {
    return this.record.routine ?? this.cache.refresh(this.room, this.record);
  }

  private activeAt(type: StructureType, tile: number): Item | undefined {
    return this.inventory.activeAt(tile, ({ structureType }) => structureType === type);
  }

  /** The active structure on each of the roles' tiles, and all others of the type. */
  private byRole(type: StructureType, tiles: readonly number[]): [(object | null)[], object[]] {
    const others = this.inventory.structures
      .all(type)
      .filter((item) => item.isActive && !tiles.includes(tileOf(item)))
      .sort((one, other) => tileOf(one) - tileOf(other));
    return [
      tiles.map((tile) => objectWithId(this.activeAt(type, tile)?.id) ?? null),
      objectsOf(others),
    ];
  }

  private positionOf({ x, y }: Position): RoomPosition {
    return this.room.getPositionAt(x, y);
  }
}

const objectsOf = (items: readonly Item[]) =>
  items.map(({ id }) => objectWithId(id)).filter(Boolean) as object[];

function withSites(jobs: readonly Job[]): QueuedJob[] {
  const sites = jobs.length > 0 ? ownSitesByKey() : undefined;
  return jobs.map((job) => {
    const site = job.action === "build" ? sites?.get(remoteKeyOf(job)) : undefined;
    return site ? { ...job, energy: job.energy - (site.progress ?? 0), site } : job;
  });
}
