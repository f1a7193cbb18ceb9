#include "plan/layout/lay_out.hpp"

namespace bastion {

constexpr const char* kStampMisfit = "a stamp does not fit inside any perimeter; use a smaller one";
constexpr const char* kSlotMisfit =
    "the extensions and the other structures do not all fit inside any perimeter";

const std::array<Stage, kStageCount> kStages{{
    {"hub stamps", placeHubStamps, "sealed",
     "no perimeter holds the storage with what is kept, enclosed or stamped around it"},
    {"hub", placeHub, "access",
     "the storage, the terminal and the link do not fit around a hub tile"},
    {"early stamps", placeEarlyStamps, "sealed", kStampMisfit},
    {"haul roads", layHaulRoads, "economy",
     "no road leads to the controller and to a container at every source"},
    {"upgraders", placeUpgraders, "access",
     "the upgraders have no tile, or no way leads to the controller"},
    {"stamps", placeOtherStamps, "sealed", kStampMisfit},
    {"standing", adoptStanding, "counts", kSlotMisfit},
    {"kept labs", completeLabs, "counts", kSlotMisfit},
    {"service roads", layServiceRoads, "economy",
     "no road leads to the mineral and to all of the perimeter"},
    {"streets", layStreets, "counts", kSlotMisfit},
    {"hub overflow", placeHubOverflow, "counts", kSlotMisfit},
    {"labs", placeLabs, "industry",
     "the labs do not fit in range of two of them, near the storage"},
    {"towers", placeTowers, "counts", "the towers do not fit inside any perimeter"},
    {"polish", polishStreets, "counts", kSlotMisfit},
    {"extensions", fillSlots, "counts", kSlotMisfit},
}};

int layOut(Draft& draft) {
  int done = 0;
  while (done < kStageCount && kStages[done].run(draft)) ++done;
  return done;
}

}  // namespace bastion
