#pragma once

// Bases and colonies as no planner would make them, for the calls that must take any.

#include <deque>
#include <string>

#include "colony/remotes.hpp"
#include "support/dice.hpp"

namespace bastion::testing {

/// Structures and spots strewn over a part of the room, mostly with a ring of barriers around.
Plan randomPlan(const Room& room, Dice& dice);

/// Asks `src/running` all that it answers about a random plan, at a random level. Returns the first
/// broken promise with a picture, or the empty string.
std::string runRandomBase(Dice& dice);

/// A home with a storage and the rooms around it, which owns the terrain that those only view.
struct Colony {
  Room home;
  Plan plan;
  Surroundings around;
  std::deque<Mask> terrains;
};

/// Up to a dozen rooms, whose exits need not meet and whose sources may lie anywhere.
Colony randomColony(Dice& dice);

}  // namespace bastion::testing
