#pragma once

#include <optional>
#include <vector>

#include "grid/result.hpp"
#include "running/premises.hpp"

namespace bastion {

/// In place of an amount of energy: all that the structure holds.
inline constexpr int kWholeStore = -1;

/// A spawn, extension or tower that is to be filled.
struct Need {
  Position at;
  int energy = kWholeStore;
};

struct Refill {
  /// What the filler carries. 0 stands for the largest that the level spawns with a MOVE part for
  /// every two CARRY parts.
  int capacity = 0;
  /// The default is every spawn and extension.
  std::optional<std::vector<Need>> empty = {};
};

enum class FillAction : std::int32_t { kNone, kWithdraw, kFill };

/// One tick: the filler stands `at` a tile, acts, and steps to the next tick's tile.
struct FillStep {
  Position at;
  FillAction action = FillAction::kNone;
  Position target = {};
};

/// The quickest route found for one filler who starts empty on a door. Each transfer gives all that
/// it can. What no creep can get beside is left out.
Result<std::vector<FillStep>> fillRoute(const Premises& base, const Refill& refill);

/// Every spawn and extension, in an order of which each beginning is quick to refill.
std::vector<Position> energyOrderOf(const Premises& base);

}  // namespace bastion
