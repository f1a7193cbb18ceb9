#pragma once

#include <optional>
#include <vector>

#include "running/base_at_level.hpp"

namespace bastion {

// Each structure is listed once, under its first role. Roles are those of the finished base, so
// none changes with the level.

struct LinkRoles {
  std::optional<Position> hub;
  std::optional<Position> controller;
  /// A link for each source, in the room's order.
  std::vector<std::optional<Position>> sources;
  std::vector<Position> others;
};

struct ContainerRoles {
  std::vector<std::optional<Position>> sources;
  std::optional<Position> mineral;
  std::optional<Position> controller;
  std::vector<Position> others;
};

LinkRoles linkRolesOf(const BaseAtLevel& base);
ContainerRoles containerRolesOf(const BaseAtLevel& base);

}  // namespace bastion
