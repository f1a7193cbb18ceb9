#include "support/cut_rules.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>

namespace bastion::testing {

CutRules::CutRules(const Scene& scene, const CutOptions& options)
    : scene_(scene), options_(options), center_(membersOf(scene.size, scene.center)) {
  buildable_ =
      membersOf(scene.size, sampleMask(scene.size, [&](Position at) { return isBuildable(at); }));
}

bool CutRules::isOpen(Position at) const {
  return scene_.size.contains(at) && scene_.walls[scene_.size.indexOf(at)] % 2 == 0;
}

bool CutRules::isNearCenter(Position at, int radius) const {
  return std::any_of(center_.begin(), center_.end(),
                     [&](Position member) { return range(at, member) <= radius; });
}

int CutRules::weightAt(Position at) const {
  return options_.weights.empty() ? 1 : options_.weights[scene_.size.indexOf(at)];
}

bool CutRules::isBuildable(Position at) const {
  const bool isBesideExit = std::any_of(kSteps.begin(), kSteps.end(), [&](Position step) {
    return isOpen(at + step) && isOnBorder(scene_.size, at + step);
  });
  const bool keepsCenterClear = options_.padding > 0 || !options_.wallsOnCenter;
  return isOpen(at) && !isOnBorder(scene_.size, at) && !isBesideExit && !isExit(at) &&
         weightAt(at) != kUnbuildable && !(keepsCenterClear && isNearCenter(at, options_.padding));
}

bool CutRules::isExit(Position at) const {
  return isOpen(at) && (options_.exits.empty() ? isOnBorder(scene_.size, at)
                                               : options_.exits[scene_.size.indexOf(at)] != 0);
}

bool CutRules::isGuarded(Position at) const {
  return isNearCenter(at, options_.padding == 0 ? 0 : options_.padding + 1);
}

bool CutRules::canStep(Position from, Position to) const {
  const bool isStraight = from.x == to.x || from.y == to.y;
  return isOpen(to) && range(from, to) == 1 &&
         (isStraight || scene_.neighbors == Neighbors::kEight);
}

WallOutcome CutRules::judge(const std::vector<Position>& walls) const {
  const Size size = scene_.size;
  WallOutcome outcome;
  Mask blocked(size.tileCount());
  for (const Position wall : walls) {
    blocked[size.indexOf(wall)] = 1;
    outcome.cost += weightAt(wall);
  }

  Mask reached = sampleMask(size, [&](Position at) { return isExit(at); });
  std::vector<Position> queue = membersOf(size, reached);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Position from = queue[next];
    outcome.seals = outcome.seals && !isGuarded(from);
    for (const Position step : kSteps) {
      const int tile = size.indexOf(from + step);
      if (!canStep(from, from + step) || blocked[tile] != 0 || reached[tile] != 0) continue;
      reached[tile] = 1;
      queue.push_back(from + step);
    }
  }

  outcome.outside = membersOf(size, reached);
  outcome.net = outcome.cost;
  for (const auto& [tiles, worth] : options_.rewards) {
    if (std::none_of(tiles.begin(), tiles.end(), [&](int tile) { return reached[tile] != 0; })) {
      outcome.net -= worth;
      ++outcome.rewardsEarned;
    }
  }
  return outcome;
}

std::optional<std::vector<Position>> CutRules::bruteForce() const {
  const int outsideSign = options_.closestTo == ClosestTo::kExits ? 1 : -1;
  std::optional<std::vector<Position>> best;
  std::tuple<int, int, int> bestScore;
  for (unsigned subset = 0; subset < 1U << buildable_.size(); ++subset) {
    std::vector<Position> walls;
    for (std::size_t i = 0; i < buildable_.size(); ++i) {
      if ((subset >> i & 1U) != 0) walls.push_back(buildable_[i]);
    }
    const WallOutcome outcome = judge(walls);
    const std::tuple score{outcome.net, outcome.rewardsEarned,
                           outsideSign * static_cast<int>(outcome.outside.size())};
    if (outcome.seals && (!best || score < bestScore)) {
      best = walls;
      bestScore = score;
    }
  }
  return best;
}

}  // namespace bastion::testing
