#pragma once

#include <optional>
#include <vector>

#include "grid/result.hpp"
#include "running/base_at_level.hpp"

namespace bastion {

/// In place of an amount of energy: all that the structure holds.
inline constexpr int kWholeStore = -1;

/// A spawn, extension or tower that is to be filled.
struct EmptyStructure {
  Position at;
  int energy = kWholeStore;
};

struct FillOptions {
  /// What the filler carries. 0 is the most that the level spawns, at a MOVE part per two CARRY.
  int capacity = 0;
  /// The structures to fill. The default is every spawn and extension.
  std::optional<std::vector<EmptyStructure>> empty = {};
};

enum class FillAction : std::int32_t { kNone, kWithdraw, kFill };

/// One tick: the filler stands `at` a tile, acts, and steps to the next tick's tile.
struct FillStep {
  Position at;
  FillAction action = FillAction::kNone;
  Position target = {};
};

/// The quickest route found for one filler who starts empty on a loading tile. Each transfer gives
/// all that it can. A structure that no creep can get beside is left out.
Result<std::vector<FillStep>> fillRoute(const BaseAtLevel& base, const FillOptions& options);

/// Every spawn and extension, ordered so that the first few, however many, are quick to refill.
std::vector<Position> energyOrderOf(const BaseAtLevel& base);

}  // namespace bastion
