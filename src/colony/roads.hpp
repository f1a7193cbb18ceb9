#pragma once

#include <vector>

#include "colony/colony_map.hpp"

namespace bastion {

/// The path from a mine's container to the storage.
struct HaulPath {
  ColonyTile container = kNowhere;
  /// One tile per step, from the tile beside the container to the tile beside the storage.
  std::vector<ColonyTile> tiles = {};

  int steps() const { return static_cast<int>(tiles.size()); }
};

/// The roads of some mines, which can be laid and taken up again one path at a time.
class RoadNetwork {
 public:
  /// The first room's `roads` are the base's own. `standing` names further ones there.
  RoadNetwork(const ColonyMap& map, std::span<const ColonyRoom> rooms,
              std::span<const Position> standing, const std::vector<ColonyTile>& loadingTiles);

  /// The fewest steps from the storage to a container beside `source`, or `kOutOfReach`.
  int stepsTo(const RemoteSource& source) const;
  /// The cheapest path that is at most `slack` steps longer than `stepsTo`. Where other mines'
  /// containers leave none, it is any path at all. It has no tiles if there is none.
  HaulPath findPath(const RemoteSource& source, int slack);
  void lay(const HaulPath& path);
  void takeUp(const HaulPath& path);
  /// Counts every road that stands as laid.
  void useStandingRoads();
  /// The path that haulers take from the container of each laid path: the shortest on all roads. It
  /// has no tiles if those do not lead there.
  std::vector<HaulPath> shortestPaths(std::span<const HaulPath> laid);

  bool isOfBase(ColonyTile tile) const { return (marks_[tile] & kBaseRoad) != 0; }
  bool hasRoad(ColonyTile tile) const { return (marks_[tile] & kStandingRoad) != 0; }
  bool hasContainer(ColonyTile tile) const { return (marks_[tile] & kStandingContainer) != 0; }

 private:
  enum Mark : std::uint8_t {
    kBaseRoad = 1,
    kStandingRoad = 2,
    kStandingContainer = 4,
    kMiner = 8,
    kUpgraderTile = 16
  };

  /// How a search got to a tile.
  struct Label {
    int cost = INT32_MAX;
    /// The index of the label before, or -1 beside the container.
    int before = -1;
    ColonyTile tile = kNowhere;
    ColonyTile container = kNowhere;
    int steps = 0;
  };

  int costOfEntering(ColonyTile tile) const;
  int costOfMining(ColonyTile spot) const;
  HaulPath search(const RemoteSource& source, int mostSteps);

  const ColonyMap& map_;
  std::vector<ColonyTile> loadingTiles_;
  StepMap fromStorage_;
  std::vector<std::uint8_t> marks_;
  /// How many laid paths use each tile.
  std::vector<std::uint8_t> users_;
  /// Scratch, which is all `kOutOfReach` between calls: a label's index, or steps.
  StepMap scratch_;
  std::vector<Label> labels_;
};

}  // namespace bastion
