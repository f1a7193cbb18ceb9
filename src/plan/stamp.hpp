#pragma once

#include <optional>
#include <vector>

#include "grid/result.hpp"
#include "room/structures.hpp"

namespace bastion {

/// A block of structures that is placed as a whole, in any of its eight orientations.
struct Stamp {
  /// The structures' positions, from any origin.
  ByStructure<std::vector<Position>> buildings;
  /// Where creeps stand to fill it.
  std::vector<Position> fillers;
};

inline constexpr int kOrientations = 8;

constexpr Position oriented(Position at, int orientation) {
  if ((orientation & 4) != 0) std::swap(at.x, at.y);
  return {(orientation & 1) != 0 ? -at.x : at.x, (orientation & 2) != 0 ? -at.y : at.y};
}

/// Whether the stamp holds at least half of a base's core.
bool isBunker(const Stamp& stamp);

/// Whether a road at `at` runs around the stamp's obstacles, and not between them. A bunker does
/// without such a road where the terrain has no place for it.
bool isOnRim(const Stamp& stamp, Position at);

/// A saved base without what belongs to the room in which it was drawn: its perimeter, its
/// extractor, and the links, containers and roads away from its core. Any other stamp as it is.
Stamp blockOf(const Stamp& stamp);

/// Why the stamp could not stand in any room, if it could not.
std::optional<Error> checkStamp(const Stamp& stamp);

/// The structures of `built` that are the stamp. Where `kept` ones count towards the limits, as
/// many of the stamp's may be missing, and so may an extension on whose tile a kept one stands.
Structures findStamp(const Stamp& stamp, const Structures& built, const Structures& kept);

}  // namespace bastion
