#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"

namespace bastion {

using enum Structure;

bool placeSourceExtensions(Draft& draft) {
  const PlanContext& context = draft.context;
  if (!context.options.sourceExtensions) return true;
  const Defense& defense = draft.defense;
  const int early = context.options.limits[kExtension][kEarlyTowerLevel - 1];
  // One that stands outside gets a rampart, which must not become a part of the perimeter.
  const Bitboard plots =
      (draft.plots() & (defense.enclosed | (defense.outside - defense.front.dilate()))) -
      Bitboard::around(context.room.controller, 1);
  Bitboard passable = draft.passable();
  for (const Tile miner : std::span(draft.layout.miners).first(context.room.sources.size())) {
    // Filling the end of a nook frees the tile before it.
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
      for (const Tile tile : Bitboard::around(miner, 1) & plots & passable) {
        if (draft.missing(kExtension) <= early) return true;
        if (Window(passable, tile).groups() > 1) continue;
        passable.remove(tile);
        draft.place(kExtension, tile);
        hasChanged = true;
      }
    }
  }
  return true;
}

}  // namespace bastion
