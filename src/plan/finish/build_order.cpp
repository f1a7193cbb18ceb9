#include "plan/finish/build_order.hpp"

#include <algorithm>
#include <tuple>

#include "grid/sort.hpp"
#include "grid/walks.hpp"
#include "plan/finish/road_levels.hpp"
#include "plan/judge/allowance.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {

using enum Structure;

namespace {

/// At level 1 all energy goes to the controller.
constexpr int kContainerLevel = 2;
constexpr int kFirstRoadLevel = 2;
/// Long roads pay once a tower keeps them in repair.
constexpr int kHaulRoadLevel = 3;
/// Remote mines pay once there is a storage to haul to.
constexpr int kExitRoadLevel = 4;
/// Ramparts last once a storage pays for them.
constexpr int kPerimeterLevel = 4;

/// A structure's place in the order of its type.
struct Key {
  int level;
  int group;
  int distance;
  Tile tile;

  bool operator<(const Key& other) const {
    return std::tie(level, group, distance, tile) <
           std::tie(other.level, other.group, other.distance, other.tile);
  }
};

class BuildOrder {
 public:
  BuildOrder(const Room& room, const Layout& layout, const Fortified& base,
             const PlanOptions& options)
      : room_(room),
        layout_(layout),
        base_(base),
        options_(options),
        roads_(base.structures[kRoad], layout.storage,
               layout.parked() | base.structures.obstacles()) {}

  ByStructure<std::vector<Building>> run() {
    for (const Structure type : kStructures) {
      if (isCore(type) || type == kExtractor) orderCore(type);
    }
    orderLinks();
    orderContainers();
    const int closingLevel = orderBarriers();
    orderRoads(closingLevel);
    return std::move(buildings_);
  }

 private:
  void sortKeys() {
    sortBy(keys_, [](Key key) { return key; });
  }

  /// Turns `keys_` into the list of a type, with no level before the limits allow it.
  void commit(Structure type) {
    sortKeys();
    std::vector<Building>& list = buildings_[type];
    list.resize(keys_.size());
    for (int index = 0; index < std::ssize(keys_); ++index) {
      const int wanted = keys_[index].level;
      list[index] = {positionOf(keys_[index].tile),
                     std::max(wanted, levelAllowing(options_.limits[type], index + 1))};
    }
    keys_.clear();
  }

  /// Steps from the storage to beside a tile. Off the roads it is a guess.
  int stepsTo(Tile tile) const {
    const Tile road = roads_.nearest(tile, 1);
    return road != kNoTile ? roads_.stepsTo(road) : range(tile, layout_.storage);
  }

  /// The structures of a type that are there already.
  Bitboard existing(Structure type) const {
    return options_.keep[type] | (options_.standing[type] & base_.structures[type]);
  }

  /// Those that exist are group 1, and go before the others of every `group`.
  int groupOf(Structure type, Tile tile, int group) const {
    return options_.keep[type].has(tile) || options_.standing[type].has(tile) ? 1 : 2 + group;
  }

  /// The extensions or towers that come before the storage: those nearest to the first spawn.
  Bitboard earlyOnes(Structure type) {
    const Bitboard kept = existing(type);
    for (const Tile tile : base_.structures[type] - kept) {
      keys_.push_back({0, 0, range(tile, layout_.firstSpawn), tile});
    }
    sortKeys();
    const int wanted = options_.limits[type][kEarlyTowerLevel - 1] - kept.count();
    Bitboard early;
    for (int index = 0; index < wanted && index < std::ssize(keys_); ++index) {
      early.add(keys_[index].tile);
    }
    keys_.clear();
    return early;
  }

  void orderCore(Structure type) {
    const bool gathers = type == kExtension || type == kTower;
    const Bitboard early = gathers ? earlyOnes(type) | existing(type) : Bitboard();
    for (const Tile tile : base_.structures[type]) {
      const bool isInput = tile == layout_.inputLabs[0] || tile == layout_.inputLabs[1];
      const bool leads = tile == layout_.firstSpawn || tile == layout_.storage;
      const int group = leads ? 0 : groupOf(type, tile, isInput || early.has(tile) ? 0 : 1);
      const int distance = early.has(tile) ? range(tile, layout_.firstSpawn) : stepsTo(tile);
      keys_.push_back({0, group, distance, tile});
    }
    commit(type);
  }

  std::span<const Tile> sourceMiners() const {
    return {layout_.miners.data(), room_.sources.size()};
  }
  Tile mineralMiner() const { return layout_.miners[room_.sources.size()]; }
  int mineralLevel() const { return levelAllowing(options_.limits[kExtractor], 1); }

  /// Those beside the hub tile. Without one, the nearest that is not the miners' or upgraders'.
  Bitboard hubLinksOf(const Bitboard& links) const {
    const Bitboard beside = links & Bitboard::around(layout_.hub, 1);
    if (beside.any()) return beside;
    const Bitboard idle = links - (layout_.parked() | layout_.upgraders).dilate();
    return Bitboard::around(
        cheapestOf(idle, [this](Tile link) { return range(link, layout_.storage); }), 0);
  }

  /// The hub's, the farthest source's, the upgraders', the other sources' and then any others.
  void orderLinks() {
    const Bitboard& links = base_.structures[kLink];
    const Bitboard hubLinks = hubLinksOf(links);
    const Bitboard nearby = links & Bitboard::around(room_.controller, kCreepRange + 1);
    const Bitboard byUpgraders = nearby & layout_.upgraders.dilate();
    Bitboard sourceLinks;
    Tile farthest = kNoTile;
    int mostSteps = -1;
    for (const Tile miner : sourceMiners()) {
      const Bitboard own = (links - hubLinks) & Bitboard::around(miner, 1);
      sourceLinks |= own;
      if (own.any() && stepsTo(miner) > mostSteps) {
        mostSteps = stepsTo(miner);
        farthest = own.first();
      }
    }
    const std::array leaders{hubLinks.first(), farthest,
                             ((byUpgraders.any() ? byUpgraders : nearby) - hubLinks).first()};
    for (const Tile tile : links) {
      int group = static_cast<int>(std::ranges::find(leaders, tile) - leaders.begin());
      if (group == std::ssize(leaders) && !sourceLinks.has(tile)) ++group;
      keys_.push_back({0, groupOf(kLink, tile, group), RoadLevels::kFar - stepsTo(tile), tile});
    }
    commit(kLink);
  }

  void orderContainers() {
    Bitboard sources;
    for (const Tile source : room_.sources) sources.add(source);
    const Bitboard bySources = sources.dilate();
    for (const Tile tile : base_.structures[kContainer]) {
      const bool waits =
          tile == mineralMiner() && !bySources.has(tile) && !options_.keep[kContainer].has(tile);
      const int level = std::max(waits ? mineralLevel() : 0, kContainerLevel);
      const int group = groupOf(kContainer, tile, bySources.has(tile) ? 0 : 1);
      keys_.push_back({level, group, stepsTo(tile), tile});
    }
    commit(kContainer);
  }

  /// Returns the level at which the perimeter closes.
  int orderBarriers() {
    const Structures& structures = base_.structures;
    const Bitboard& perimeter = base_.defense.perimeter;
    const Bitboard own = (structures[kRampart] & structures.obstacles()) - perimeter;
    const int closingLevel =
        std::max({kPerimeterLevel,
                  levelAllowing(options_.limits[kRampart], (structures[kRampart] - own).count()),
                  levelAllowing(options_.limits[kWall], structures[kWall].count())});
    for (const Structure type : {kWall, kRampart}) {
      for (const Tile tile : structures[type] - own) {
        keys_.push_back({closingLevel, perimeter.has(tile) ? 0 : 1, 0, tile});
      }
      if (type == kWall) commit(kWall);
    }
    Bitboard waiting = own;
    for (const Structure type : kStructures) {
      if (!isObstacle(type)) continue;
      for (const Building& building : buildings_[type]) {
        const Tile tile = tileAt(building.at);
        if (!waiting.has(tile)) continue;
        waiting.remove(tile);
        keys_.push_back({std::max(building.rcl, closingLevel), 2, 0, tile});
      }
    }
    commit(kRampart);
    return closingLevel;
  }

  void paveToMine(Tile miner, Tile mined, int level) {
    const Tile road = miner == kNoTile ? kNoTile : roads_.nearest(miner, 1);
    roads_.pave(road != kNoTile ? road : roads_.nearest(mined, 2), level);
  }

  void paveHauls() {
    for (std::size_t index = 0; index < room_.sources.size(); ++index) {
      paveToMine(layout_.miners[index], room_.sources[index], kHaulRoadLevel);
    }
    roads_.pave(roads_.nearest(room_.controller, kCreepRange + 1), kHaulRoadLevel);
    Tile best = kNoTile;
    for (const Tile road : layout_.upgraders.dilate() & base_.structures[kRoad]) {
      if (roads_.stepsTo(road) < roads_.stepsTo(best)) best = road;
    }
    roads_.pave(best, kHaulRoadLevel);
  }

  void paveExits() {
    for (const Tile road : room_.exits.dilate() & base_.structures[kRoad])
      roads_.pave(road, kExitRoadLevel);
  }

  void paveDefense(int level) {
    const Bitboard& perimeter = base_.defense.perimeter;
    for (const Tile road : (perimeter | base_.coveredWays) & base_.structures[kRoad]) {
      roads_.pave(road, level);
    }
    for (const Tile tile : perimeter - roads_.paved().dilate(kCreepRange)) {
      if (roads_.paved().intersects(Bitboard::around(tile, kCreepRange))) continue;
      roads_.pave(roads_.nearest(tile, kCreepRange), level);
    }
  }

  void orderRoads(int closingLevel) {
    for (int level = kFirstRoadLevel; level <= kTopLevel; ++level) {
      for (const Structure type : kStructures) {
        if (!isCore(type) || type == kObserver) continue;
        for (const Building& building : buildings_[type]) {
          if (std::max(building.rcl, kFirstRoadLevel) != level) continue;
          roads_.pave(roads_.nearest(tileAt(building.at), 1), level);
        }
      }
      if (level == kHaulRoadLevel) paveHauls();
      if (level == closingLevel) paveDefense(level);
      if (level == kExitRoadLevel && options_.exitRoads) paveExits();
      if (room_.mineral != kNoTile && level == std::max(mineralLevel(), kFirstRoadLevel)) {
        paveToMine(mineralMiner(), room_.mineral, level);
      }
    }
    roads_.paveRest(closingLevel);
    for (const Tile road : base_.structures[kRoad]) {
      keys_.push_back({roads_.levelOf(road), 0, roads_.stepsTo(road), road});
    }
    commit(kRoad);
  }

  const Room& room_;
  const Layout& layout_;
  const Fortified& base_;
  const PlanOptions& options_;
  RoadLevels roads_;
  std::vector<Key> keys_;
  ByStructure<std::vector<Building>> buildings_;
};

}  // namespace

ByStructure<std::vector<Building>> buildOrder(const Room& room, const Layout& layout,
                                              const Fortified& base, const PlanOptions& options) {
  return BuildOrder(room, layout, base, options).run();
}

}  // namespace bastion
