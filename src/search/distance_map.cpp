// Dijkstra's algorithm with a ring of buckets, linear in the tiles. A step costs the tile that it
// enters, so the first step onto a tile is the cheapest, and no tile is queued twice. Steps alone,
// on a room, are counted a whole ring at a time on bitboards.

#include "search/distance_map.hpp"

#include <array>

#include "grid/band.hpp"

namespace bastion {
namespace {

struct Search {
  std::vector<Distance> distances;
  Mask back;
  /// The goal at which the search stopped, or -1.
  int goal = -1;
};

/// Sets in the bytes around `middle` the bit of the direction that leads from each to it.
void markNeighbors(std::uint8_t* middle, int width) {
#pragma GCC unroll 8
  for (int direction = 0; direction < kDirectionCount; ++direction)
    middle[-kSteps[direction].y * width - kSteps[direction].x] |= 1U << direction;
}

[[gnu::noinline]] Search search(const Board& board, MaskView origins, MaskView costs,
                                MaskView goals) {
  constexpr int kBuckets = 256;
  constexpr auto kStraight = static_cast<unsigned>(Neighbors::kFour);
  const int tileCount = board.size.tileCount();
  const Links links(board);
  Search found{std::vector<Distance>(tileCount, kUnreached), Mask(tileCount, kNoDirection)};

  // A bucket is a list through `next`. Its head is the slot after the tiles that has its number.
  std::vector<int> next(tileCount + kBuckets, -1);
  std::array<int, kBuckets> tails{};
  for (int bucket = 0; bucket < kBuckets; ++bucket) tails[bucket] = tileCount + bucket;
  int waiting = 0;
  // For each tile, the directions of the neighbours that are reached, so that it need not try them.
  // Marks that wrap around a side fall on directions that are not open.
  const int width = board.size.width;
  Mask marks(tileCount + 2 * width + 4);
  std::uint8_t* const closed = &marks[width + 1];
  const auto reach = [&](int tile, Distance distance) {
    markNeighbors(closed + tile, width);
    found.distances[tile] = distance;
    int& tail = tails[distance % kBuckets];
    next[tail] = tile;
    tail = tile;
    ++waiting;
  };
  for (int tile = 0; tile < tileCount; ++tile) {
    if (origins[tile] != 0) reach(tile, 0);
  }

  for (Distance distance = 0; waiting > 0; ++distance) {
    const int head = tileCount + static_cast<int>(distance % kBuckets);
    for (int tile = next[head]; tile >= 0; tile = next[tile], --waiting) {
      if (!goals.empty() && goals[tile] != 0) {
        found.goal = tile;
        return found;
      }
      // Straight steps come first, so that of equal paths the least crooked wins.
      const unsigned open = links.from(tile) & ~closed[tile];
      for (const int turn : Bits((open & kStraight) | (open & ~kStraight) << kDirectionCount)) {
        const int direction = turn % kDirectionCount;
        const int neighbor = tile + links.offset(direction);
        const int cost = costs.empty() ? 1 : costs[neighbor];
        if (cost == kImpassable) continue;
        found.back[neighbor] = opposite(direction);
        reach(neighbor, distance + cost);
      }
    }
    next[head] = -1;
    tails[head - tileCount] = head;
  }
  return found;
}

std::vector<Distance> stepsInRoom(const Board& board, MaskView origins) {
  std::vector<Distance> distances(board.size.tileCount(), kUnreached);
  std::array<Bitboard, 2> rings{Bitboard::pack(origins)};
  Bitboard unseen = ~Bitboard::pack(board.walls, kWallBit) - rings[0];
  RowSet rows = RowSet::all();
  for (Distance distance = 0; rows.any(); ++distance) {
    Bitboard& ring = rings[distance % 2];
    Bitboard& nextRing = rings[1 - distance % 2];
    RowSet::Collector live;
    for (const RowPair at : Band(rows)) {
      const Strip left = at.of(unseen);
      const Strip fresh = at.dilated(ring) & left;
      at.put(unseen, left - fresh);
      at.put(nextRing, fresh);
      live.note(at, fresh);
    }
    for (const int row : rows) {
      Distance* line = &distances[(row - kMarginRows) * kRoomSide];
      for (const int x : takeColumns(ring, row)) line[x] = distance;
    }
    rows = live.found();
  }
  return distances;
}

std::optional<Error> checkSearch(const Board& board, MaskView origins, MaskView costs) {
  if (auto error = checkBoard(board, {origins, costs})) return error;
  if (hasMembers(origins)) return std::nullopt;
  return invalidInput("the origins have no tile; a search needs one to start from");
}

}  // namespace

Result<std::vector<Distance>> distanceMap(const Board& board, MaskView origins, MaskView costs) {
  if (auto error = checkSearch(board, origins, costs)) return *error;
  if (costs.empty() && board.isPlainRoom()) return stepsInRoom(board, origins);
  return search(board, origins, costs, {}).distances;
}

Result<Walks> cheapestWalks(const Board& board, MaskView origins, MaskView costs) {
  if (auto error = checkSearch(board, origins, costs)) return *error;
  Search found = search(board, origins, costs, {});
  return Walks{std::move(found.distances), std::move(found.back)};
}

Result<std::vector<Position>> findPath(const Board& board, MaskView origins, MaskView targets,
                                       int range, MaskView costs) {
  if (auto error = checkSearch(board, origins, costs)) return *error;
  if (auto error = checkBoard(board, {targets})) return *error;
  if (!hasMembers(targets)) return invalidInput("the target has no tile");
  if (range < 0) return invalidInput("range must be 0 or more");
  const Search found = search(board, origins, costs, dilateMask(board.size, targets, range));
  std::vector<Position> path;
  if (found.goal < 0) return path;
  for (Position at = board.size.positionOf(found.goal);;) {
    path.push_back(at);
    const int direction = found.back[board.size.indexOf(at)];
    if (direction == kNoDirection) break;
    at = at + kSteps[direction];
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace bastion
