#include <string_view>

#include "plan/stages/stages.hpp"
#include "plan/standards.hpp"

namespace bastion {
namespace {

using enum Structure;

/// How much worse a place may look and still be tried, and what a tile of the parent's place saves.
constexpr int kStampNoise = 300;
constexpr int kMovedCellCost = 40;
/// The percent of layouts in which the haul roads make way for the stamps, and not the reverse.
constexpr int kEarlyShare = 35;
/// The cost of a bunker's road that the terrain has no place for, and of a structure whose place
/// under the limits a kept one has.
constexpr int kLostCellCost = 3000;
/// The ticks of refilling that a fast filler loses with each road of its ring.
constexpr int kLostRoadTicks = 2;
/// How far outside the zone a stamp's origin is tried. Farther fits more often, and is slower.
constexpr int kZoneMargin = 2;

enum class Role : std::uint8_t { kStructure, kFiller, kWalkway, kOptionalRoad, kRimRoad };

struct Cell {
  Position at;
  Role role;
  Structure type = kRoad;
  /// A kept structure may stand in its place, as a first spawn often does in a bunker's.
  bool yields = false;
};

using Cells = std::vector<Cell>;

/// The stamp's cells, with its storage at the origin if it has one, and else its first cell.
Cells cellsOf(const Stamp& stamp) {
  Cells cells;
  for (const Structure type : kStructures) {
    const bool mayBeRim = type == kRoad && isBunker(stamp);
    const bool yields = type == kExtension && isBunker(stamp);
    for (const Position at : stamp.buildings[type]) {
      const Role role = mayBeRim && isOnRim(stamp, at) ? Role::kRimRoad : Role::kStructure;
      cells.push_back({at, role, type, yields});
    }
  }
  for (const Position at : stamp.fillers) cells.push_back({at, Role::kFiller});
  const Position origin =
      stamp.buildings[kStorage].empty() ? cells.front().at : stamp.buildings[kStorage].front();
  for (Cell& cell : cells) cell.at = cell.at - origin;
  return cells;
}

/// Four parked fillers reach all of its extensions. It takes the spawns, the link and the
/// containers that the rest of the base can spare.
Cells fastFiller(const Draft& draft) {
  constexpr int kSide = 7;
  constexpr std::string_view kPicture =
      " +++++ "
      "+EESEE+"
      "+EfEfE+"
      "+CELEC+"
      "+EfEfE+"
      "+EESEE+"
      " +++++ ";
  const PlanContext& context = draft.context;
  ByStructure<int> spare;
  for (const Structure type : kStructures) spare[type] = draft.missing(type);
  if (context.options.most(kSpawn) > 2)
    spare[kSpawn] -= draft.layout.structures[kSpawn].any() ? 0 : 1;
  if (context.options.nukeSpacing) spare[kSpawn] = std::min(spare[kSpawn], 1);
  if (context.room.mineral != kNoTile) --spare[kContainer];
  if (!draft.layout.upgraders.any()) {
    const int sources = static_cast<int>(context.room.sources.size());
    spare[kContainer] -= sources;
    spare[kLink] -= sources + 1;
  }

  Cells cells;
  for (int index = 0; index < std::ssize(kPicture); ++index) {
    const char letter = kPicture[index];
    if (letter == ' ') continue;
    Cell cell{Position{index % kSide, index / kSide} - Position{kSide / 2, kSide / 2},
              Role::kStructure};
    cell.type = letter == 'S'   ? kSpawn
                : letter == 'L' ? kLink
                : letter == 'C' ? kContainer
                                : kExtension;
    if (spare[cell.type] <= 0 && cell.type != kContainer) cell.type = kExtension;
    if (letter == '+' || letter == 'f') {
      cell.role = letter == '+' ? Role::kOptionalRoad : Role::kFiller;
    } else if (spare[cell.type]-- <= 0) {
      cell.role = Role::kWalkway;
    }
    cells.push_back(cell);
  }
  return cells;
}

bool isSolid(const Cell& cell) { return cell.role == Role::kStructure && isObstacle(cell.type); }

/// For each spawn that the cells do not surround, the places on which its creeps can come out.
std::vector<std::vector<Position>> spawnExitsOf(const Cells& cells) {
  std::vector<std::vector<Position>> all;
  for (const Cell& spawn : cells) {
    if (!isSolid(spawn) || spawn.type != kSpawn) continue;
    std::vector<Position> exits(kSteps.begin(), kSteps.end());
    for (Position& exit : exits) exit = exit + spawn.at;
    for (const Cell& cell : cells) {
      if (isSolid(cell) || cell.role == Role::kFiller) std::erase(exits, cell.at);
    }
    if (!exits.empty()) all.push_back(std::move(exits));
  }
  return all;
}

class StampPlacer {
 public:
  StampPlacer(Draft& draft, Cells cells)
      : draft_(draft),
        cells_(std::move(cells)),
        plots_(draft.plots() & draft.defense.enclosed),
        pavable_(draft.pavable() & draft.defense.enclosed),
        lanes_(draft.pavable() & (draft.defense.enclosed | draft.defense.perimeter)),
        fromStorage_(Bitboard::around(draft.layout.storage, 0), draft.defense.enclosed),
        inherited_(draft.spec.parent != nullptr && draft.spec.keepsStreets
                       ? &draft.spec.parent->structures
                       : nullptr) {}

  bool placeAtOneOf(const Bitboard& origins) {
    Position best;
    int bestOrientation = -1;
    int least = kNoFitCost;
    for (const Tile origin : origins) {
      for (int orientation = 0; orientation < kOrientations; ++orientation) {
        const int cost = costAt(positionOf(origin), orientation, least);
        if (cost >= least || boxesInSpawn(positionOf(origin), orientation)) continue;
        least = cost;
        best = positionOf(origin);
        bestOrientation = orientation;
      }
    }
    if (bestOrientation < 0) return false;
    for (const Cell& cell : cells_) {
      const Position at = best + oriented(cell.at, bestOrientation);
      if (Size{}.contains(at)) put(cell, tileAt(at));
    }
    // The fillers serve what they touch, but spawns need a road too, and fillers a way in.
    draft_.served -= draft_.layout.fillers.dilate() & draft_.layout.structures[kExtension];
    return true;
  }

 private:
  bool boxesInSpawn(Position origin, int orientation) const {
    const auto isOpen = [&](Position exit) {
      return lanes_.has(tileOrNone(origin + oriented(exit, orientation)));
    };
    return std::ranges::any_of(spawnExits_, [&](const std::vector<Position>& exits) {
      return std::ranges::none_of(exits, isOpen);
    });
  }

  int costAt(Position origin, int orientation, int limit) const {
    const Weights& weights = draft_.weights;
    int cost = 0;
    for (const Cell& cell : cells_) {
      const Position at = origin + oriented(cell.at, orientation);
      const Tile tile = Size{}.contains(at) ? tileAt(at) : kNoTile;
      if (cell.role == Role::kOptionalRoad) {
        if (!pavable_.has(tile)) cost += kLostRoadTicks * weights.refillTick;
        continue;
      }
      if (cell.role == Role::kRimRoad) {
        if (!lanes_.has(tile)) cost += kLostCellCost;
        continue;
      }
      const bool isRoad = cell.role == Role::kStructure && cell.type == kRoad;
      // What is kept may be this very stamp, half built.
      const bool stands =
          cell.role == Role::kStructure && draft_.context.fixed[cell.type].has(tile);
      if (stands && isSolid(cell)) cost -= kLostCellCost;
      if (!stands && cell.yields && draft_.context.fixedCore.has(tile)) {
        cost += kLostCellCost;
        continue;
      }
      if (!stands && !(isRoad ? pavable_ : plots_).has(tile)) return kNoFitCost;
      if (stands || !isSolid(cell)) continue;
      const bool isByHub =
          cell.type == kTerminal || cell.type == kFactory || cell.type == kPowerSpawn;
      const int stepCost = isByHub ? weights.rampart : cell.type <= kTower ? weights.refillTick : 1;
      cost += draft_.exposureCost(tile) + draft_.reuseCost(cell.type, tile) +
              stepCost * std::abs(fromStorage_[tile] - (isByHub ? kHubRange : 0));
      if (cell.type == kSpawn && nuked_.has(tile)) cost += kHazardCost;
      if (inherited_ == nullptr || !(*inherited_)[cell.type].has(tile)) cost += kMovedCellCost;
      if (cost - mostSaving_ >= limit) return cost;
    }
    return cost + draft_.random.below(kStampNoise);
  }

  void put(const Cell& cell, Tile tile) {
    if (cell.yields && draft_.solid.has(tile)) return;
    if (cell.role == Role::kFiller) {
      draft_.layout.fillers.add(tile);
      draft_.reserved.add(tile);
    } else if (cell.role == Role::kRimRoad) {
      if (lanes_.has(tile)) draft_.pin(Bitboard::around(tile, 0));
    } else if (cell.role == Role::kOptionalRoad ||
               (cell.role == Role::kStructure && cell.type == kRoad)) {
      if (pavable_.has(tile)) draft_.pin(Bitboard::around(tile, 0));
    } else if (cell.role == Role::kWalkway || draft_.missing(cell.type) > 0) {
      if (cell.role == Role::kStructure) draft_.place(cell.type, tile);
      if (!isSolid(cell)) draft_.walkways.add(tile);
      const bool needsRoad =
          isSolid(cell) ? isCore(cell.type) && cell.type != kObserver && cell.type != kStorage
                        : cell.type != kRampart;
      if (needsRoad) draft_.served.add(tile);
    }
  }

  Draft& draft_;
  Cells cells_;
  std::vector<std::vector<Position>> spawnExits_ = spawnExitsOf(cells_);
  Bitboard plots_;
  Bitboard pavable_;
  Bitboard lanes_;
  Steps fromStorage_;
  const Structures* inherited_;
  /// Where a spawn would lie under one nuke with the storage and another spawn.
  Bitboard nuked_ = cripplingTiles(draft_.layout.storage, draft_.layout.structures[kSpawn]);
  /// No place saves more than this by what is kept or stands there.
  int mostSaving_ = draft_.context.reuse.buildings().any()
                        ? kNoFitCost / 2
                        : kLostCellCost * draft_.context.fixed.obstacles().count();
};

bool isForHub(const Stamp& stamp) {
  const auto isIn = [&](Structure type) { return !stamp.buildings[type].empty(); };
  return isIn(kStorage) || isIn(kTerminal) || isIn(kFactory) || isIn(kPowerSpawn);
}

}  // namespace

int spawnsForStamps(const PlanOptions& options) {
  int count = !options.fastFiller ? 0 : options.nukeSpacing ? 1 : 2;
  for (const Stamp& stamp : options.stamps) {
    if (!isForHub(stamp)) count += static_cast<int>(stamp.buildings[kSpawn].size());
  }
  return count;
}

bool placeHubStamps(Draft& draft) {
  const Tile storage = draft.layout.storage;
  for (const bool hasStorage : {true, false}) {
    for (const Stamp& stamp : draft.context.options.stamps) {
      if (!isForHub(stamp) || stamp.buildings[kStorage].empty() == hasStorage) continue;
      const Bitboard origins =
          Bitboard::around(storage, hasStorage ? 0 : 2 * kHubRange + 2 * draft.context.stampRadius);
      if (!StampPlacer(draft, cellsOf(stamp)).placeAtOneOf(origins)) return false;
    }
    draft.place(kStorage, storage);
  }
  return true;
}

bool placeEarlyStamps(Draft& draft) {
  return !draft.random.chance(kEarlyShare) || placeOtherStamps(draft);
}

bool placeOtherStamps(Draft& draft) {
  if (std::exchange(draft.hasStamps, true)) return true;
  const PlanOptions& options = draft.context.options;
  const Bitboard origins = draft.zone.dilate(kZoneMargin) & draft.defense.enclosed;
  for (const Stamp& stamp : options.stamps) {
    if (!isForHub(stamp) && !StampPlacer(draft, cellsOf(stamp)).placeAtOneOf(origins)) return false;
  }
  return !options.fastFiller || StampPlacer(draft, fastFiller(draft)).placeAtOneOf(origins);
}

}  // namespace bastion
