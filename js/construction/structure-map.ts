import { type StructureType, WALL_BIT } from "../model/facts";
import { tileOf } from "../model/geometry";
import { byStructure } from "../model/structures";
import { blocksCreeps, isBarrier, type Piece } from "./piece";

const NOTHING: readonly never[] = [];

/** The structures of a room or a plan, by tile and by type. */
export class StructureMap<Item extends Piece = Piece> {
  private readonly byTile = new Map<number, Item[]>();
  private readonly byType = byStructure((): Item[] => []);

  /** `terrain` is that of a `Ground`. */
  constructor(
    private readonly terrain: Uint8Array,
    readonly pieces: readonly Item[],
  ) {
    for (const piece of pieces) {
      const here = this.byTile.get(tileOf(piece));
      if (here) here.push(piece);
      else this.byTile.set(tileOf(piece), [piece]);
      this.byType[piece.structureType].push(piece);
    }
  }

  at(tile: number): readonly Item[] {
    return this.byTile.get(tile) ?? NOTHING;
  }

  all(type: StructureType): readonly Item[] {
    return this.byType[type];
  }

  /** The pieces of a type that are no other player's. */
  own(type: StructureType): Item[] {
    return this.byType[type].filter((piece) => !piece.isForeign);
  }

  /** Whether it holds a piece of this type on this tile, and neither is another player's. */
  has(piece: Piece): boolean {
    const isSame = (other: Piece) =>
      other.structureType === piece.structureType && !other.isForeign;
    return !piece.isForeign && this.at(tileOf(piece)).some(isSame);
  }

  isTunnel(piece: Piece): boolean {
    return piece.structureType === "road" && (this.terrain[tileOf(piece)] & WALL_BIT) !== 0;
  }

  /** 1 for open terrain and for tunnels, but for the tiles of the pieces that `block`. */
  groundWithout(blocks: (piece: Item) => boolean): Uint8Array {
    const open = new Uint8Array(this.terrain.length);
    for (let tile = 0; tile < open.length; tile++) open[tile] = ~this.terrain[tile] & WALL_BIT;
    for (const road of this.byType.road) open[tileOf(road)] = 1;
    for (const piece of this.pieces) if (blocks(piece)) open[tileOf(piece)] = 0;
    return open;
  }

  /** 1 where the player's creeps can walk. */
  walkable(): Uint8Array {
    return this.groundWithout(blocksCreeps);
  }

  /** 1 where attackers can walk. Only barriers stop them, since all else is soon destroyed. */
  openToAttack(): Uint8Array {
    return this.groundWithout(isBarrier);
  }
}
