// The yardstick: Dinic's algorithm in plain JavaScript, on an explicit graph in typed arrays.
import type { CutCase } from "./cut-cases";
import type { Position } from "./rooms";
import { NEIGHBORS, TILES, dilate, exitsOf, isOpen, positionOf, tileAt } from "./rooms";

const UNLIMITED = 2 ** 30;
const NONE = -1;
/** Tile `t` is entered at vertex `2t` and left at `2t + 1`. */
const SOURCE = 2 * TILES.length;
const SINK = SOURCE + 1;
const VERTICES = SINK + 1;
/** For each tile its own edge, eight steps and one terminal edge; and the reverse of each. */
const MAX_EDGES = 2 * 10 * TILES.length;

class Network {
  /** After `saturate`, `NONE` on the sink's side of the cut. */
  readonly level = new Int32Array(VERTICES);
  private readonly firstEdge = new Int32Array(VERTICES).fill(NONE);
  private readonly untriedEdge = new Int32Array(VERTICES);
  private readonly queue = new Int32Array(VERTICES);
  private readonly nextEdge = new Int32Array(MAX_EDGES);
  private readonly target = new Int32Array(MAX_EDGES);
  private readonly spare = new Int32Array(MAX_EDGES);
  private edges = 0;

  /** The reverse of edge `e` is `e ^ 1`. */
  connect(from: number, to: number, capacity: number): void {
    this.addEdge(from, to, capacity);
    this.addEdge(to, from, 0);
  }

  saturate(): void {
    while (this.findLevels()) {
      this.untriedEdge.set(this.firstEdge);
      while (this.augment(SOURCE, UNLIMITED) > 0);
    }
  }

  private addEdge(from: number, to: number, capacity: number): void {
    this.target[this.edges] = to;
    this.spare[this.edges] = capacity;
    this.nextEdge[this.edges] = this.firstEdge[from];
    this.firstEdge[from] = this.edges++;
  }

  private findLevels(): boolean {
    const { level, queue, firstEdge, nextEdge, target, spare } = this;
    level.fill(NONE);
    level[SOURCE] = 0;
    queue[0] = SOURCE;
    for (let head = 0, tail = 1; head < tail && level[SINK] === NONE; head++) {
      const vertex = queue[head];
      for (let edge = firstEdge[vertex]; edge !== NONE; edge = nextEdge[edge]) {
        if (spare[edge] === 0 || level[target[edge]] !== NONE) continue;
        level[target[edge]] = level[vertex] + 1;
        queue[tail++] = target[edge];
      }
    }
    return level[SINK] !== NONE;
  }

  private augment(vertex: number, limit: number): number {
    if (vertex === SINK) return limit;
    const { level, untriedEdge, nextEdge, target, spare } = this;
    for (let edge = untriedEdge[vertex]; edge !== NONE; edge = nextEdge[edge]) {
      if (spare[edge] === 0 || level[target[edge]] !== level[vertex] + 1) continue;
      const flow = this.augment(target[edge], Math.min(limit, spare[edge]));
      if (flow === 0) continue;
      spare[edge] -= flow;
      spare[edge ^ 1] += flow;
      untriedEdge[vertex] = edge;
      return flow;
    }
    untriedEdge[vertex] = NONE;
    return 0;
  }
}

export function prepareBaselineCut({ room, center, weights }: CutCase): () => Position[] {
  const open = TILES.map((tile) => isOpen(room, tile));
  const nearExit = dilate(exitsOf(room));
  const inCenter = new Set(center.map(tileAt));
  // The loader makes each use of an import a getter call, which must stay out of the timed loop.
  const neighbors = NEIGHBORS;
  return () => {
    const network = new Network();
    for (const tile of TILES) {
      if (!open[tile]) continue;
      if (nearExit.has(tile)) {
        network.connect(2 * tile, SINK, UNLIMITED);
        continue;
      }
      if (inCenter.has(tile)) network.connect(SOURCE, 2 * tile + 1, UNLIMITED);
      else network.connect(2 * tile, 2 * tile + 1, weights ? weights[tile] : 1);
      for (const next of neighbors[tile]) {
        if (open[next]) network.connect(2 * tile + 1, 2 * next, UNLIMITED);
      }
    }
    network.saturate();
    const { level } = network;
    const isCut = (tile: number) => level[2 * tile] !== NONE && level[2 * tile + 1] === NONE;
    return TILES.filter(isCut).map(positionOf);
  };
}
