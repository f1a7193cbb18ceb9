#pragma once

#include <array>

#include "plan/stages/stages.hpp"

namespace bastion {

struct Stage {
  const char* name;
  bool (*run)(Draft&);
  /// What to tell the user when no layout got past it: the rule that asks for it, and why not.
  const char* rule;
  const char* noFitReason;
};

inline constexpr const char* kStampFailure =
    "a stamp does not fit inside any perimeter; use a smaller one";
inline constexpr const char* kSlotFailure =
    "the extensions and the other structures do not all fit inside any perimeter";

/// To watch a layout grow, run these on a `Draft` and draw its `layout` after each.
inline constexpr auto kStages = std::to_array<Stage>({
    {"hub stamps", placeHubStamps, "sealed",
     "no perimeter holds the storage with what is kept, enclosed or stamped around it"},
    {"hub", placeHub, "access",
     "the storage, the terminal and the link do not fit around a hub tile"},
    {"early stamps", placeEarlyStamps, "sealed", kStampFailure},
    {"haul roads", layHaulRoads, "economy",
     "no road leads to the controller and to a container at every source"},
    {"upgraders", placeUpgraders, "access",
     "the upgraders have no tile, or no way leads to the controller"},
    {"stamps", placeOtherStamps, "sealed", kStampFailure},
    {"standing", adoptStanding, "counts", kSlotFailure},
    {"kept labs", completeLabs, "counts", kSlotFailure},
    {"service roads", layServiceRoads, "economy",
     "no road leads to the mineral and to all of the perimeter"},
    {"source extensions", placeSourceExtensions, "counts", kSlotFailure},
    {"streets", layStreets, "counts", kSlotFailure},
    {"hub overflow", placeHubOverflow, "counts", kSlotFailure},
    {"labs", placeLabs, "industry",
     "the labs do not fit in range of two of them, near the storage"},
    {"towers", placeTowers, "counts", "the towers do not fit inside any perimeter"},
    {"polish", polishStreets, "counts", kSlotFailure},
    {"extensions", fillSlots, "counts", kSlotFailure},
    {"rally roads", paveRally, "counts", kSlotFailure},
});
inline constexpr int kStageCount = kStages.size();

/// Runs the stages until one fails, and returns how many did not.
inline int runStages(Draft& draft) {
  int done = 0;
  while (done < kStageCount && kStages[done].run(draft)) ++done;
  return done;
}

}  // namespace bastion
