#pragma once

#include <memory>
#include <vector>

#include "colony/choice.hpp"
#include "colony/roads.hpp"
#include "grid/result.hpp"
#include "plan/plan.hpp"
#include "room/room.hpp"

namespace bastion {

/// What lies around a home.
struct Surroundings {
  /// The rooms that creeps may cross, without the home.
  std::vector<ColonyRoom> rooms;
  /// The roads that stand in the home, beside the plan's.
  std::vector<Position> homeRoads = {};
  /// The tiles of the home that something off the plan blocks, and the player's links among those.
  std::vector<Position> homeObstacles = {};
  std::vector<Position> homeLinks = {};
  /// The spawn time to spend, as body parts alive.
  double parts = kUsualParts;
};

struct Mine {
  /// An index into `Surroundings::rooms`.
  int room = 0;
  Position source;
  Position container;
  int distance = 0;
  int carryParts = 0;
  /// The mine's earnings, less the roads and the reserver that no mine before it needs.
  double net = 0;
};

/// In place of an index into `Surroundings::rooms`.
inline constexpr int kHomeRoom = -1;

/// A road, a container or a step of a mine.
struct RemoteTile {
  /// An index into `Surroundings::rooms`, or `kHomeRoom`.
  int room = 0;
  Position at;
  /// The index of the mine, which for a road is the first that needs it.
  int mine = 0;
};

struct Remotes {
  double net = 0;
  double parts = 0;
  /// The mines are in the order to open them, and each one's roads from the storage outward.
  std::vector<Mine> mines;
  std::vector<RemoteTile> roads;
};

/// What the haulers of a base walk over.
struct ColonyGround {
  /// The home, with its plan, and then the rooms around it.
  std::vector<ColonyRoom> rooms;
  /// The free tiles beside the storage.
  std::vector<ColonyTile> loadingTiles;
};

/// The home refers to `terrain`, which this fills. Fails for a plan without a storage.
Result<ColonyGround> groundOf(const Room& room, const Plan& plan, const Surroundings& around,
                              Mask& terrain);

/// Chooses mines and lays their roads together. A few sets of mines promise the most by their
/// distances; `score` lays the roads of one, and `finish` improves those of the best.
class RemoteSearch {
 public:
  /// Fails for a plan without a storage.
  static Result<std::unique_ptr<RemoteSearch>> create(const Room& room, const Plan& plan,
                                                      const Surroundings& around);
  RemoteSearch(const ColonyGround& ground, const Surroundings& around);

  /// The number of sets of mines, which is at least 1.
  int setCount() const { return static_cast<int>(sets_.size()); }
  /// Lays the roads of one set and rates it. Higher is better.
  double score(int set);
  Remotes finish(int set);

 private:
  struct Outcome {
    Remotes remotes;
    double score = 0;
  };

  Outcome build(std::vector<MineCandidate> candidates, int passes);
  Outcome outcomeOf(const std::vector<MineCandidate>& candidates,
                    const std::vector<HaulPath>& paths) const;

  ColonyMap map_;
  RoadNetwork network_;
  double parts_;
  std::vector<std::vector<MineCandidate>> sets_;
};

/// The home and then the rooms around it. The home refers to `terrain`, which this fills.
std::vector<ColonyRoom> colonyRoomsOf(const Room& room, const Surroundings& around, Mask& terrain);

}  // namespace bastion
