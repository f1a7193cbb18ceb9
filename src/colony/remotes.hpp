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
  /// Without the home.
  std::vector<Territory> territories;
  /// The roads that stand in the home, beside the plan's.
  std::vector<Position> homeRoads = {};
  /// The spawn time to spend, as body parts alive.
  double parts = kUsualParts;
};

struct Mine {
  /// An index into `Surroundings::territories`.
  int territory = 0;
  Position source;
  Position container;
  int distance = 0;
  int carryParts = 0;
  /// With the roads and the reserver that no mine before it needs.
  double net = 0;
};

/// In place of an index into `Surroundings::territories`.
inline constexpr int kHomeRoom = -1;

struct RemoteRoad {
  /// An index into `Surroundings::territories`, or `kHomeRoom`.
  int territory = 0;
  Position at;
  /// The first mine that needs it.
  int mine = 0;
};

struct Remotes {
  double net = 0;
  double parts = 0;
  /// In the order to open them, and each one's roads from the storage outward.
  std::vector<Mine> mines;
  std::vector<RemoteRoad> roads;
};

/// Chooses mines and lays their roads together. A few sets of mines promise the most by their
/// distances; `score` lays the roads of one, and `finish` improves those of the best.
class RemoteSearch {
 public:
  /// Fails for a plan without a storage.
  static Result<std::unique_ptr<RemoteSearch>> create(const Room& room, const Plan& plan,
                                                      const Surroundings& around);
  RemoteSearch(const std::vector<Territory>& territories, const std::vector<Place>& doors,
               const Surroundings& around);

  /// At least 1.
  int setCount() const { return static_cast<int>(sets_.size()); }
  /// Higher is better.
  double score(int set);
  Remotes finish(int set);

 private:
  struct Outcome {
    Remotes remotes;
    double score = 0;
  };

  Outcome build(std::vector<Offer> offers, int passes);
  Outcome account(const std::vector<Offer>& offers, const std::vector<Way>& ways) const;

  Land land_;
  RoadNetwork network_;
  double parts_;
  std::vector<std::vector<Offer>> sets_;
};

/// The room as the first of a `Land`'s territories. It refers to `terrain`, which it fills.
Territory homeTerritory(const Room& room, Mask& terrain);

}  // namespace bastion
