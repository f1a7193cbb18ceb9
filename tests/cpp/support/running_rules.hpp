#pragma once

// What the calls of src/running promise, checked tile by tile with none of their algorithms. Each
// check returns the first broken promise, or the empty string.

#include <span>
#include <string>

#include "running/fill_route.hpp"
#include "running/runbook.hpp"

namespace bastion::testing {

/// Plays `route` as the game would. `options.capacity` must be given.
std::string checkFillRoute(const BaseAtLevel& base, const FillOptions& options,
                           std::span<const FillStep> route);

std::string checkRunbook(const BaseAtLevel& base, const Runbook& book);

std::string checkNukeRamparts(const BaseAtLevel& base, std::span<const Position> landings,
                              std::span<const NukeRampart> ramparts);

}  // namespace bastion::testing
