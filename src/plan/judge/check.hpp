#pragma once

#include <vector>

#include "plan/options.hpp"
#include "plan/plan.hpp"
#include "room/room.hpp"

namespace bastion {

/// A fault, which breaks a rule; a concession, where a rule gives way; or a hazard.
struct Finding {
  /// String literals: the rule's name, and what is wrong.
  const char* rule = nullptr;
  const char* message = nullptr;
  /// The game's name of the structure that the message is about, or null.
  const char* structure = nullptr;
  std::vector<Position> positions = {};
};

/// What the rules have found so far.
struct Findings {
  /// The rule that new faults are filed under.
  const char* rule = nullptr;
  std::vector<Finding> faults = {};
  /// The rules that give way, since the terrain or the options stand against them.
  std::vector<Finding> concessions = {};

  void add(const char* message, const char* structure = nullptr);
  /// Adds a fault unless `tiles` is empty.
  void addAt(const Bitboard& tiles, const char* message, const char* structure = nullptr);
  /// Notes that the rule gives way, unless `tiles` is empty.
  void concedeAt(const Bitboard& tiles, const char* message, const char* structure = nullptr);
  /// The rule gives way on the `excused` ones of `tiles`, and is broken on the others.
  void addUnless(const Bitboard& excused, const Bitboard& tiles, const char* message,
                 const char* structure = nullptr);
  void addUnless(bool isExcused, const Bitboard& tiles, const char* message,
                 const char* structure = nullptr);
};

/// Checks every rule. `options` must be `normalized`.
Findings judgePlan(const Room& room, const Plan& plan, const PlanOptions& options);

/// Every rule that `plan` breaks. A rule gives way to what `options` ask for.
std::vector<Finding> checkPlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

/// Every rule that gave way in `plan`, and every hazard.
std::vector<Finding> reviewPlan(const Room& room, const Plan& plan,
                                const PlanOptions& options = {});

/// The figures of any plan.
Figures scorePlan(const Room& room, const Plan& plan, const PlanOptions& options = {});

}  // namespace bastion
