#pragma once

#include <gtest/gtest.h>

#include <string>

#include "plan/finish/finish.hpp"
#include "plan/judge/check.hpp"

namespace bastion::testing {

/// A sound base in a cave, for tests to change and then finish or check.
class DrawnBase : public ::testing::Test {
 protected:
  DrawnBase();

  /// Makes the room and `plan` anew, from `terrain`, `layout` and `options`.
  void finish();
  /// The names of the rules that `plan` breaks, with spaces between them.
  std::string broken() const;

  void add(Structure type, Position at, int rcl);
  void remove(Structure type, Position at);
  void move(Structure type, Position from, Position to);
  /// The level of a structure of the plan, or 0 if there is none.
  int levelOf(Structure type, Position at) const;
  Building& building(Structure type, Position at);

  void keep(Structure type, Position at) { options.keep[type].add(tileAt(at)); }
  /// Lowers the limit at all levels, and takes what is over it out of the layout.
  void limit(Structure type, int most);

  Mask terrain;
  Room room;
  Layout layout;
  PlanOptions options;
  Plan plan;
};

}  // namespace bastion::testing
