#include "running/fill_ground.hpp"

#include "grid/walks.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

/// A target without a road is filled from this many of its sides at most. More is slower.
constexpr int kMostUnpavedStands = 3;
constexpr std::uint16_t kNoWay = UINT16_MAX;

}  // namespace

FillGround::FillGround(const Premises& base, const Bitboard& targets)
    : base_(base), numbers_(kTileLimit) {
  const Bitboard free = base.standable - base.settled;
  Bitboard walk = base.walkOver(free, targets);
  if (const Bitboard polite = base.walkOver(free - base.seated, targets);
      polite.any() && (targets & polite.dilate()) == (targets & walk.dilate()))
    walk = polite;
  const Bitboard roads = base.built[Structure::kRoad] & walk;
  const Bitboard doors = base.doors & walk;
  const Bitboard network = doors.flood(roads);
  const Steps steps(doors, walk);

  stands_ = (targets.dilate() & network) | (doors.intersects(roads) ? doors & roads : doors);
  ground_ = stands_;
  for (const Tile target : targets - stands_.dilate()) {
    Bitboard sides = Bitboard::around(target, 1) & walk;
    for (int count = 0; count < kMostUnpavedStands && sides.any(); ++count) {
      const Tile side = cheapestOf(sides, [&](Tile tile) { return steps[tile] + ticksOnto(tile); });
      sides.remove(side);
      stands_.add(side);
    }
  }
  // The ways between stands keep near them, or follow the roads and the ways from the doors.
  for (const Tile stand : stands_) {
    if (!ground_.has(stand)) ground_ |= steps.wayFrom(stand);
  }
  ground_ = (ground_ | stands_ | doors).dilate() & walk;
  const Bitboard home = Bitboard::around(doors.first(), 0);
  if ((stands_ - home.flood(ground_)).any()) ground_ |= network;
  if ((stands_ - home.flood(ground_)).any()) ground_ = walk;

  number(stands_);
  number(ground_ - stands_);
  for (const Tile door : doors& stands_) doors_.push_back(numbers_[door]);
  measureWays();
}

void FillGround::number(const Bitboard& tiles) {
  for (const Tile tile : tiles) {
    numbers_[tile] = static_cast<Stand>(tiles_.size());
    tiles_.push_back(tile);
  }
}

int FillGround::ticksOnto(Tile tile) const {
  if (base_.built[Structure::kRoad].has(tile)) return kRoadTicks;
  return base_.room.swamps.has(tile) ? kSwampTicks : kPlainTicks;
}

void FillGround::measureWays() {
  const std::size_t size = tiles_.size();
  std::vector<Stand> neighbors;
  std::vector<int> starts;
  std::vector<std::uint8_t> costs;
  for (const Tile tile : tiles_) {
    starts.push_back(static_cast<int>(neighbors.size()));
    costs.push_back(ticksOnto(tile));
    Window(ground_, tile).forEach([&](Tile next, bool /*isSide*/) {
      if (next != tile) neighbors.push_back(numbers_[next]);
    });
  }
  starts.push_back(static_cast<int>(neighbors.size()));

  const int count = stands_.count();
  ticks_.assign(count * size, kNoWay);
  // A step costs what its tile does, so the first way to a tile is the quickest.
  std::array<std::vector<Stand>, kSwampTicks + 1> due;
  for (int from = 0; from < count; ++from) {
    std::uint16_t* row = &ticks_[from * size];
    row[from] = 0;
    due[0].push_back(static_cast<Stand>(from));
    for (int tick = 0, waiting = 1; waiting > 0; ++tick) {
      std::vector<Stand>& now = due[tick % due.size()];
      for (const Stand at : now) {
        for (int edge = starts[at]; edge < starts[at + 1]; ++edge) {
          const Stand next = neighbors[edge];
          if (row[next] != kNoWay) continue;
          row[next] = tick + costs[next];
          due[row[next] % due.size()].push_back(next);
          ++waiting;
        }
      }
      waiting -= static_cast<int>(now.size());
      now.clear();
    }
    row[from] = 1;
  }
}

std::vector<Stand> FillGround::standsBy(Tile target) const {
  std::vector<Stand> stands;
  Window(stands_, target).forEach([&](Tile side, bool /*isSide*/) {
    stands.push_back(numbers_[side]);
  });
  return stands;
}

std::vector<Tile> FillGround::wayBetween(Stand from, Stand to) const {
  std::vector<Tile> way;
  const auto ticksTo = [&](Tile tile) {
    return tile == tiles_[from] ? 0 : rowOf(from)[numbers_[tile]];
  };
  for (Tile at = tiles_[to]; at != tiles_[from];) {
    way.push_back(at);
    Window(ground_, at).forEach([&](Tile side, bool /*isSide*/) {
      if (ticksTo(side) < ticksTo(at)) at = side;
    });
  }
  std::ranges::reverse(way);
  return way;
}

}  // namespace bastion
