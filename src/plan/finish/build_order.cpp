#include "plan/finish/build_order.hpp"

#include <algorithm>
#include <tuple>

#include "grid/sort.hpp"
#include "grid/walks.hpp"
#include "plan/finish/payback.hpp"
#include "plan/finish/road_levels.hpp"
#include "plan/finish/tunnel_levels.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {

using enum Structure;

namespace {

/// A structure's place in the order of its type.
struct Key {
  int level;
  int group;
  int distance;
  Tile tile;
  /// Whether it keeps a place among those that the room's present level allows.
  bool exists = false;

  bool operator<(const Key& other) const {
    return std::tie(level, group, distance, tile) <
           std::tie(other.level, other.group, other.distance, other.tile);
  }
};

/// The least level at which a room can have all that is kept or stands.
int levelReached(const PlanOptions& options) {
  int level = 1;
  for (const Structure type : kStructures) {
    if (!isCore(type) && type != kLink) continue;
    const int count = (options.keep[type] | options.standing[type]).count();
    level = std::max(level, levelAllowing(options.limits[type], count));
  }
  return level;
}

class BuildOrder {
 public:
  BuildOrder(const Room& room, const Layout& layout, const Fortified& base,
             const PlanOptions& options)
      : room_(room),
        layout_(layout),
        base_(base),
        options_(options),
        levelReached_(levelReached(options)),
        undug_((base.structures[kRoad] & room.walls) - existing(kRoad)),
        roads_(roadsWithout(undug_)) {}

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
  RoadLevels roadsWithout(const Bitboard& lateTunnels) const {
    return {base_.structures[kRoad], layout_.storage,
            layout_.parked() | base_.structures.obstacles(), lateTunnels};
  }

  void sortKeys() {
    sortBy(keys_, [](Key key) { return key; });
  }

  /// How many of a type are due at once, since the room has their level or has them already.
  int placesNow(Structure type) const {
    return std::max(options_.limits[type][levelReached_ - 1], existing(type).count());
  }

  /// Turns `keys_` into the list of a type, with no level before the limits allow it. What exists
  /// is among those that are due at once, which are in the order of their roles all the same.
  void commit(Structure type) {
    sortBy(keys_, [](Key key) { return std::tuple(key.level, !key.exists, key); });
    std::span due = std::span(keys_).first(std::min<std::size_t>(placesNow(type), keys_.size()));
    if (existing(type).any()) sortBy(due, [](Key key) { return key; });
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

  /// The extensions or towers that come before the storage: those nearest to the first spawn, so
  /// far as the existing ones leave them a place.
  Bitboard earlyOnes(Structure type) {
    const Bitboard kept = existing(type);
    for (const Tile tile : base_.structures[type])
      keys_.push_back({0, 0, range(tile, layout_.firstSpawn), tile});
    sortKeys();
    const int wanted = options_.limits[type][kEarlyTowerLevel - 1];
    int newPlaces = std::max(wanted, placesNow(type)) - kept.count();
    Bitboard early;
    for (const Key& key : keys_) {
      if (early.count() == wanted) break;
      if (kept.has(key.tile) || newPlaces-- > 0) early.add(key.tile);
    }
    keys_.clear();
    return early;
  }

  void orderCore(Structure type) {
    const Bitboard early = type == kExtension || type == kTower ? earlyOnes(type) : Bitboard();
    const Bitboard kept = existing(type);
    for (const Tile tile : base_.structures[type]) {
      const bool isInput = tile == layout_.inputLabs[0] || tile == layout_.inputLabs[1];
      const bool leads = tile == layout_.firstSpawn || tile == layout_.storage;
      const int group = leads ? 0 : isInput || early.has(tile) ? 1 : 2;
      const int distance = early.has(tile) ? range(tile, layout_.firstSpawn) : stepsTo(tile);
      keys_.push_back({0, group, distance, tile, leads || kept.has(tile)});
    }
    commit(type);
  }

  std::span<const Tile> sourceMiners() const {
    return {layout_.miners.data(), room_.sources.size()};
  }
  Tile mineralMiner() const { return layout_.miners[room_.sources.size()]; }
  int mineralLevel() const { return levelAllowing(options_.limits[kExtractor], 1); }

  /// The links beside the hub tile, or else the nearest that no miner or upgrader uses.
  Bitboard hubLinksOf(const Bitboard& links) const {
    const Bitboard beside = links & Bitboard::around(layout_.hub, 1);
    if (beside.any()) return beside;
    const Bitboard idle = links - (layout_.parked() | layout_.upgraders).dilate();
    return Bitboard::around(nearestTo(layout_.storage, idle), 0);
  }

  /// Links come in this order: the hub's, the farthest source's, the upgraders', other sources'.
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
      keys_.push_back(
          {0, group, RoadLevels::kFar - stepsTo(tile), tile, existing(kLink).has(tile)});
    }
    commit(kLink);
  }

  int containerLevel(Tile tile) const {
    // The storage's stand-in is of no use once the storage stands.
    const int standInLevel =
        std::clamp(levelAllowing(options_.limits[kStorage], 1) - 1, 1, kSupplyContainerLevel);
    const bool standsIn = range(tile, layout_.storage) <= 1 && tile != mineralMiner();
    const auto isBeside = [tile](Tile source) { return range(tile, source) == 1; };
    if (options_.keep[kContainer].has(tile) || std::ranges::any_of(room_.sources, isBeside))
      return std::min(standsIn ? standInLevel : kTopLevel, kSourceContainerLevel);
    if (standsIn) return standInLevel;
    if (tile == mineralMiner()) return std::max(mineralLevel(), kSourceContainerLevel);
    const bool feedsUpgraders =
        layout_.upgraders.has(tile) ||
        (range(tile, room_.controller) <= kCreepRange + 1 && !Window(layout_.fillers, tile).any());
    return feedsUpgraders ? kSupplyContainerLevel : kSpareContainerLevel;
  }

  void orderContainers() {
    const auto miners = sourceMiners();
    for (const Tile tile : base_.structures[kContainer]) {
      const bool isMinedOn = std::ranges::find(miners, tile) != miners.end();
      keys_.push_back({containerLevel(tile), isMinedOn ? 0 : 1, stepsTo(tile), tile,
                       existing(kContainer).has(tile)});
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

  Tile roadToMine(Tile miner, Tile mined) const {
    const Tile road = miner == kNoTile ? kNoTile : roads_.nearest(miner, 1);
    return road != kNoTile ? road : roads_.nearest(mined, 2);
  }

  /// Paves the way to `end`, over which the energy of so many `sources` is hauled.
  void paveHaul(Tile end, int sources) {
    const bool isEarly =
        end != kNoTile && paysEarly(room_, base_.structures, roads_.wayTo(end), end, sources);
    roads_.pave(end, isEarly ? kEarlyHaulLevel : kHaulLevel);
  }

  void paveHauls() {
    const int sources = static_cast<int>(room_.sources.size());
    const auto stepsOf = [this](Tile road) { return roads_.stepsTo(road); };
    const Tile byUpgraders =
        cheapestOf(layout_.upgraders.dilate() & base_.structures[kRoad], stepsOf);
    const Tile byController = roads_.nearest(room_.controller, kCreepRange + 1);
    paveHaul(byUpgraders != kNoTile ? byUpgraders : byController, sources);
    roads_.pave(byController, kHaulLevel);
    for (int index = 0; index < sources; ++index)
      paveHaul(roadToMine(layout_.miners[index], room_.sources[index]), 1);
  }

  void paveExits() {
    for (const Tile road : room_.exits.dilate() & base_.structures[kRoad])
      roads_.pave(road, kExitRoadLevel);
  }

  void paveToPosts(int level) {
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
    const std::vector<Building> urgent = urgentTunnels(room_, layout_, buildings_, undug_);
    for (const Building& tunnel : urgent) undug_.remove(tileAt(tunnel.at));
    if (!urgent.empty()) roads_ = roadsWithout(undug_);
    for (int level = kStreetLevel; level <= kTopLevel; ++level) {
      for (const Structure type : kStructures) {
        if (!isCore(type) || type == kObserver) continue;
        for (const Building& building : buildings_[type]) {
          if (std::max(building.rcl, kStreetLevel) != level) continue;
          roads_.pave(roads_.nearest(tileAt(building.at), 1), level);
        }
      }
      if (level == kEarlyHaulLevel) paveHauls();
      if (level == std::max(closingLevel, kDefenseRoadLevel)) paveToPosts(level);
      if (level == kExitRoadLevel && options_.exitRoads) paveExits();
      if (room_.mineral != kNoTile && level == std::max(mineralLevel(), kHaulLevel))
        roads_.pave(roadToMine(mineralMiner(), room_.mineral), level);
    }
    roads_.paveRest(kLoopLevel);
    for (const Tile road : base_.structures[kRoad]) {
      const auto tunnel = std::ranges::find(urgent, positionOf(road), &Building::at);
      const int level = tunnel != urgent.end() ? tunnel->rcl : roads_.levelOf(road);
      keys_.push_back({level, 0, roads_.stepsTo(road), road});
    }
    commit(kRoad);
  }

  const Room& room_;
  const Layout& layout_;
  const Fortified& base_;
  const PlanOptions& options_;
  int levelReached_;
  /// The tunnels that are still to be paid for.
  Bitboard undug_;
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
