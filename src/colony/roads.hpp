#pragma once

#include <vector>

#include "colony/land.hpp"

namespace bastion {

/// From a container to a door of the storage.
struct Way {
  Place container = kNowhere;
  /// As many as the way has steps: the places from the one beside the container to the door.
  std::vector<Place> places = {};

  int steps() const { return static_cast<int>(places.size()); }
};

/// The roads of some mines, which can be laid and taken up again one way at a time.
class RoadNetwork {
 public:
  /// The first territory's `roads` are the base's own. `standing` names further ones there.
  RoadNetwork(const Land& land, std::span<const Territory> territories,
              std::span<const Position> standing, const std::vector<Place>& doors);

  /// The fewest steps from the storage to a container beside `source`, or `kOutOfReach`.
  int stepsTo(const RemoteSource& source) const;
  /// The cheapest way that is at most `slack` steps longer than that. Where the containers of other
  /// ways leave none, any way at all; it has no places if there is none.
  Way findWay(const RemoteSource& source, int slack);
  void lay(const Way& way);
  void takeUp(const Way& way);
  /// The way that haulers take from a container of a laid way: the shortest on all roads.
  std::vector<Way> shortestWays(std::span<const Way> laid);

  bool isOfBase(Place place) const { return (marks_[place] & kBaseRoad) != 0; }
  bool hasRoad(Place place) const { return (marks_[place] & kStandingRoad) != 0; }
  bool hasContainer(Place place) const { return (marks_[place] & kStandingContainer) != 0; }

 private:
  enum Mark : std::uint8_t {
    kBaseRoad = 1,
    kStandingRoad = 2,
    kStandingContainer = 4,
    kMiner = 8,
    kSeat = 16
  };

  /// How a search got to a place.
  struct Label {
    int cost = INT32_MAX;
    /// The index of the label before, or -1 beside the container.
    int before = -1;
    Place place = kNowhere;
    Place container = kNowhere;
    int steps = 0;
  };

  int costOfEntering(Place place) const;
  int costOfMining(Place spot) const;
  Way search(const RemoteSource& source, int mostSteps);

  const Land& land_;
  std::vector<Place> doors_;
  StepMap fromDoors_;
  std::vector<std::uint8_t> marks_;
  /// How many laid ways use each place.
  std::vector<std::uint8_t> users_;
  /// Scratch, which is all `kOutOfReach` between calls: a label's index, or steps.
  StepMap scratch_;
  std::vector<Label> labels_;
};

}  // namespace bastion
