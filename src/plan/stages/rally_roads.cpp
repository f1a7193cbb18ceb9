// Only the farthest post counts, so one road seldom pays alone. Ways are paved to one farthest post
// after another, and the best of those steps is kept.

#include "plan/judge/hauler_walk.hpp"
#include "plan/judge/measures.hpp"
#include "plan/stages/stages.hpp"

namespace bastion {
namespace {

/// The most ways that are tried. More finds little, and takes a walk each.
constexpr int kMostWays = 6;

struct Farthest {
  Tile post = kNoTile;
  int ticks = 0;
};

Farthest farthestOf(Bitboard posts, const Draft& draft, const Bitboard& inside) {
  Farthest farthest;
  HaulerWalk walk(draft.context.room, draft.layout.structures, inside);
  while (posts.any() && walk.advance()) {
    if (!posts.intersects(walk.reached())) continue;
    farthest = {(posts & walk.reached()).first(), walk.tick()};
    posts -= walk.reached();
  }
  return farthest;
}

/// Paves a way of the fewest steps from `post` to the storage, over roads and in shelter if it can.
void paveFrom(Tile post, const Steps& steps, const Bitboard& pavable, Draft& draft) {
  const Defense& defense = draft.defense;
  const auto costOf = [&](Tile tile) {
    if (draft.roads().has(tile)) return 0;
    const bool isUnderFire = defense.inRange.has(tile) && !defense.perimeter.has(tile);
    return 1 + (isUnderFire ? 1 : 0) + (draft.context.room.swamps.has(tile) ? 2 : 0);
  };
  for (Tile tile = post; steps[tile] > 0 && steps[tile] < Steps::kFar;) {
    draft.roads().add(tile);
    Tile next = kNoTile;
    Window(pavable, tile).forEach([&](Tile side, bool /*isSide*/) {
      if (steps[side] < steps[tile] && (next == kNoTile || costOf(side) < costOf(next)))
        next = side;
    });
    tile = next;
  }
}

}  // namespace

bool paveRally(Draft& draft) {
  const PlanContext& context = draft.context;
  const Bitboard inside = draft.passable() - draft.defense.outside;
  const Bitboard posts = draft.defense.perimeter & inside;
  const Bitboard pavable = inside & (draft.pavable() | draft.roads());
  const Steps steps(Bitboard::around(draft.layout.storage, 1) & pavable & draft.roads(), pavable);
  Bitboard best = draft.roads();
  int least = kNoFitCost;
  for (int ways = 0; ways <= kMostWays; ++ways) {
    const Farthest farthest = farthestOf(posts, draft, inside);
    const int cost = farthest.ticks * context.weights.of(&Priorities::rally) +
                     roadUpkeepOf(context.room, draft.roads()) * context.weights.upkeep;
    if (cost < least && draft.roads().count() <= context.options.most(Structure::kRoad)) {
      least = cost;
      best = draft.roads();
    }
    if (farthest.ticks <= steps[farthest.post] || ways == kMostWays) break;
    paveFrom(farthest.post, steps, pavable, draft);
  }
  draft.roads() = best;
  return true;
}

}  // namespace bastion
