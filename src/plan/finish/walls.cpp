// Of a base's figures, a wall on a post seldom spoils any but `gates` and `rally`. So only those
// are measured for each wall, and the others once at the end. If one has changed, all starts again.

#include "plan/finish/walls.hpp"

#include "plan/judge/measures.hpp"

namespace bastion {
namespace {

using enum Structure;

/// Whether creeps from `start` still reach all else of `passable` without `tile`, and a tile beside
/// each of `served` that had one.
bool isDispensable(Tile tile, Tile start, Bitboard passable, const Bitboard& served) {
  const Bitboard origin = Bitboard::around(start, 0);
  const Bitboard before = origin.flood(passable);
  passable.remove(tile);
  const Bitboard after = origin.flood(passable);
  return (before & passable) == after && !(before.dilate() - after.dilate()).intersects(served);
}

/// Tells whether a base still has the figures that it had at first.
class FigureCheck {
 public:
  using Measure = Figures (*)(const Base&);

  FigureCheck(const Room& room, const Fortified& base, Measure measure)
      : room_(room), measure_(measure), before_(measure({room, base.structures, base.defense})) {}

  bool passes(const Fortified& base) const {
    Figures after = measure_({room_, base.structures, base.defense});
    // Nobody has to walk onto a wall.
    after.rally = std::max(after.rally, before_.rally);
    return after == before_;
  }

 private:
  const Room& room_;
  Measure measure_;
  Figures before_;
};

class WallBuilder {
 public:
  WallBuilder(const Room& room, const Layout& layout, const PlanOptions& options,
              const Bitboard& passable, const Approaches& approaches, const Fortified& base)
      : options_(options),
        base_(base),
        approaches_(approaches),
        passable_(passable),
        served_(base.structures.obstacles() | base.defense.perimeter | layout.parked() |
                Bitboard::around(room.controller, 0)),
        guarded_(approaches.posts.dilate() & base.defense.outside),
        needed_(base.structures[kRoad] | base.structures[kContainer] | layout.upgraders |
                options.keep[kRampart] | options.standing[kRampart] |
                Bitboard::around(layout.storage, 1)) {}

  /// The base with every wall that passes `check`.
  const Fortified& build(const FigureCheck& check) {
    buildOn(options_.standing[kWall], check);
    if (options_.walls) buildOn(approaches_.posts, check);
    return base_;
  }

 private:
  /// Walls that save a rampart come first, as those that only move one could stand in their way.
  void buildOn(const Bitboard& tiles, const FigureCheck& check) {
    for (const int mostNewCover : {0, 1}) {
      for (bool hasChanged = true; hasChanged;) {
        hasChanged = false;
        for (const Tile tile : (approaches_.posts & tiles) - needed_) {
          if (base_.structures[kWall].count() >= options_.most(kWall)) return;
          hasChanged |= tryWall(tile, mostNewCover, check);
        }
      }
    }
  }

  bool tryWall(Tile tile, int mostNewCover, const FigureCheck& check) {
    Approaches rest = approaches_;
    rest.posts.remove(tile);
    rest.safe.remove(tile);
    if ((guarded_ - rest.posts.dilate()).any() ||
        !isDispensable(tile, rest.start, passable_ - base_.defense.outside, served_) ||
        !isDispensable(tile, rest.start, passable_, served_)) {
      needed_.add(tile);
      return false;
    }
    const Bitboard ways = coverWays(rest);
    const Bitboard manned = Bitboard::around(rest.start, 0).flood(rest.safe | ways);
    if (ways.count() > base_.coveredWays.count() + mostNewCover || (rest.posts - manned).any())
      return false;
    base_.structures[kWall].add(tile);
    if (!check.passes(base_)) {
      base_.structures[kWall].remove(tile);
      needed_.add(tile);
      return false;
    }
    base_.structures[kRampart].remove(tile);
    base_.coveredWays = ways;
    passable_.remove(tile);
    approaches_ = rest;
    return true;
  }

  const PlanOptions& options_;
  Fortified base_;
  Approaches approaches_;
  Bitboard passable_;
  /// What creeps must get beside, and the tiles that defenders must be able to hit.
  Bitboard served_;
  Bitboard guarded_;
  /// The posts that stay ramparts. One that only takes too much cover is tried again.
  Bitboard needed_;
};

}  // namespace

void raiseWalls(const Room& room, const Layout& layout, const PlanOptions& options,
                const Bitboard& passable, const Approaches& approaches, Fortified& base) {
  const auto walledUnder = [&](const FigureCheck& check) -> Fortified {
    return WallBuilder(room, layout, options, passable, approaches, base).build(check);
  };
  const FigureCheck whole(room, base, figuresOf);
  const Fortified walled = walledUnder({room, base, perimeterFiguresOf});
  base = whole.passes(walled) ? walled : walledUnder(whole);
}

}  // namespace bastion
