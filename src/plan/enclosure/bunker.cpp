#include "plan/enclosure/bunker.hpp"

namespace bastion {

Bunker::Bunker(const Stamp& stamp, const Bitboard& plots, const Bitboard& lanes,
               const Bitboard& wanted) {
  const Position storage = stamp.buildings[Structure::kStorage].front();
  for (const Structure type : kStructures) {
    if (!isObstacle(type)) break;
    for (const Position at : stamp.buildings[type]) offsets_.push_back(at - storage);
  }
  fits_.fill(plots);
  const auto demandAny = [this](const std::vector<Position>& offsets, const Bitboard& tiles) {
    for (int orientation = 0; orientation < kOrientations; ++orientation) {
      Bitboard storages;
      for (const Position offset : offsets)
        storages |= tiles.shifted(Position{} - oriented(offset, orientation));
      fits_[orientation] &= storages;
    }
  };
  std::vector<Position> roads;
  for (const Position road : stamp.buildings[Structure::kRoad]) {
    roads.push_back(road - storage);
    if (!isOnRim(stamp, road)) demandAny({roads.back()}, lanes);
  }
  for (const Position offset : offsets_) demandAny({offset}, plots);
  auto lastFit = fits_;
  const auto keepIfPossible = [&] {
    if (storageTiles().intersects(wanted)) lastFit = fits_;
  };
  for (const Position offset : offsets_) {
    std::vector<Position> beside = roads;
    std::erase_if(beside, [offset](Position road) { return range(road, offset) > 1; });
    if (!beside.empty()) demandAny(beside, lanes);
  }
  keepIfPossible();
  for (const Position road : roads) demandAny({road}, lanes);
  keepIfPossible();
  fits_ = lastFit;
}

Bitboard Bunker::storageTiles() const {
  Bitboard tiles;
  for (const Bitboard& some : fits_) tiles |= some;
  return tiles;
}

Bitboard Bunker::footprint(Tile storage, int orientation) const {
  Bitboard tiles;
  for (const Position offset : offsets_)
    tiles.add(tileAt(positionOf(storage) + oriented(offset, orientation)));
  return tiles;
}

}  // namespace bastion
