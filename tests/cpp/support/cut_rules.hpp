#pragma once

#include <optional>
#include <vector>

#include "cut/min_cut.hpp"
#include "support/scene.hpp"

namespace bastion::testing {

/// What a set of walls achieves.
struct WallOutcome {
  bool seals = true;
  int cost = 0;
  /// The cost less the rewards earned.
  int net = 0;
  int rewardsEarned = 0;
  /// The tiles that attackers reach.
  std::vector<Position> outside;
};

/// The rules of a cut, spelled out tile by tile with none of the library's algorithms. The scene
/// and what the options view must outlive it.
class CutRules {
 public:
  CutRules(const Scene& scene, const CutOptions& options);

  const std::vector<Position>& buildable() const { return buildable_; }
  bool isBuildable(Position at) const;
  bool isExit(Position at) const;
  /// Whether no attacker may stand there.
  bool isGuarded(Position at) const;
  bool canStep(Position from, Position to) const;

  WallOutcome judge(const std::vector<Position>& walls) const;
  /// The best walls among all sets of buildable tiles, or none if no set seals the center.
  std::optional<std::vector<Position>> bruteForce() const;

 private:
  bool isOpen(Position at) const;
  bool isNearCenter(Position at, int radius) const;
  int weightAt(Position at) const;

  const Scene& scene_;
  CutOptions options_;
  std::vector<Position> center_;
  std::vector<Position> buildable_;
};

}  // namespace bastion::testing
