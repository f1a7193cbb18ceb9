import { type StructureType, WALL_BIT } from "../model/facts";
import { ROOM_TILES, tileOf } from "../model/geometry";
import { byStructure } from "../model/structures";
import { blocksCreeps, isBarrier, isTunnel, type Piece } from "./piece";

/** The structures of a room or a plan, by tile and by type. */
export class StructureMap<Item extends Piece = Piece> {
  // Each tile's pieces are a linked list, of indices plus 1. An array for each would be garbage to collect.
  private readonly first = new Uint32Array(ROOM_TILES);
  private readonly next: number[];
  private readonly byType = byStructure((): Item[] => []);

  /** `terrain` is that of a `Ground`. */
  constructor(
    private readonly terrain: Uint8Array,
    readonly pieces: readonly Item[],
  ) {
    this.next = new Array<number>(pieces.length + 1);
    for (let link = pieces.length; link > 0; link--) {
      const tile = tileOf(pieces[link - 1]);
      this.next[link] = this.first[tile];
      this.first[tile] = link;
    }
    pieces.forEach((piece) => this.byType[piece.structureType].push(piece));
  }

  at(tile: number): readonly Item[] {
    const here: Item[] = [];
    for (let link = this.first[tile]; link > 0; link = this.next[link])
      here.push(this.pieces[link - 1]);
    return here;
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
    for (let link = this.first[tileOf(piece)]; link > 0; link = this.next[link]) {
      const other = this.pieces[link - 1];
      if (other.structureType === piece.structureType && !other.isForeign) return !piece.isForeign;
    }
    return false;
  }

  isTunnel(piece: Piece): boolean {
    return isTunnel(piece, this.terrain);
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
