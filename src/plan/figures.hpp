#pragma once

// What plans are compared by. A figure is a member of `Figures`, one of `Priorities`, and a row of
// the table in plan/judge/measures.cpp.

#include <array>
#include <cstdint>
#include <optional>

namespace bastion {

/// A plan's figures, in integers so that every build gives the same.
struct Figures {
  /// In place of `haul`: there is no way to a source or the controller.
  static constexpr int kNoWay = -1;

  /// The tiles that must be fortified, whether or not the plan does so.
  int ramparts = 0;
  /// Ticks from the storage, summed over the `refillCount` spawns, extensions and towers in reach.
  int refillTicks = 0;
  int refillCount = 0;
  /// Ticks from the storage to each source and to upgrading range, summed.
  int haul = 0;
  /// The damage of all towers on the worst tile from which the perimeter can be hit in melee.
  int towers = 0;
  /// The upkeep of `ramparts` and of all roads, in thousandths of energy a tick.
  int upkeep = 0;

  // What the base is like to run, with the hub creep and the sources' miners parked.
  /// Every rampart and wall that the plan builds, and any that it needs and lacks.
  int built = 0;
  /// The most spawns, extensions, towers and labs that one creep, idle on a road, shuts off.
  int choke = 0;
  /// Ticks from the storage, summed over the `labCount` labs in reach.
  int labTicks = 0;
  int labCount = 0;
  /// Tiles in range of the controller, off the roads, beside a link, a container or the storage.
  int upgraders = 0;
  /// Steps from the storage to the nearest exit, summed over the `gateCount` sides in reach.
  int gateSteps = 0;
  int gateCount = 0;
  /// Ticks from the storage to the farthest tile of the perimeter, staying inside.
  int rally = 0;
  /// The most towers under one nuke.
  int nuked = 0;
  /// Attack spots within `kDoorstep` steps of an exit.
  int doorstep = 0;

  bool operator==(const Figures&) const = default;
};

/// The units of `gates` in one step of its mean.
inline constexpr int kGateUnits = 10;

inline constexpr int kDefaultPriority = 100;
inline constexpr int kHighestPriority = 10'000;

/// How much each figure matters, in percent of the default, from 0 to `kHighestPriority`.
struct Priorities {
  int ramparts = kDefaultPriority;
  int refill = kDefaultPriority;
  int haul = kDefaultPriority;
  int towers = kDefaultPriority;
  int upkeep = kDefaultPriority;
  int built = kDefaultPriority;
  int choke = kDefaultPriority;
  int labs = kDefaultPriority;
  int upgraders = kDefaultPriority;
  int gates = kDefaultPriority;
  int rally = kDefaultPriority;
  int nuked = kDefaultPriority;
  int doorstep = kDefaultPriority;
};

inline constexpr int kFigureCount = sizeof(Priorities) / sizeof(int);

struct Base;

enum class Better : std::uint8_t { kLess, kMore };

struct Figure {
  const char* name;
  /// What users read beside the number, and how many decimals they get of it.
  const char* unit;
  const char* meaning;
  int decimals;
  Better better;
  int Priorities::*priority;
  /// The cost of one of its `units` under the default priorities.
  int weight;
  /// Sets the figure's members of `Figures`. The rows above it have set theirs by then.
  void (*measure)(const Base&, Figures&);
  /// How far the base falls short, which is never negative.
  int (*units)(const Base&, const Figures&);
  /// The number that users get, if the base has one.
  std::optional<double> (*value)(const Figures&);
};

extern const std::array<Figure, kFigureCount> kFigures;

}  // namespace bastion
