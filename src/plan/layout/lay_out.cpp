#include "plan/layout/lay_out.hpp"

namespace bastion {

constexpr const char* kStampMisfit = "a stamp does not fit inside any perimeter; use a smaller one";
constexpr const char* kSlotMisfit =
    "the extensions and the other structures do not all fit inside any perimeter";

const std::array<Stage, kStageCount> kStages{{
    {"hub stamps", placeHubStamps,
     "no perimeter holds the storage with what is kept, enclosed or stamped around it"},
    {"hub", placeHub, "the storage, the terminal and the link do not fit around a hub tile"},
    {"early stamps", placeEarlyStamps, kStampMisfit},
    {"haul roads", layHaulRoads,
     "no road leads to the controller and to a container and link at every source"},
    {"upgraders", placeUpgraders,
     "the upgraders' link does not fit, or no way leads to the controller"},
    {"stamps", placeOtherStamps, kStampMisfit},
    {"kept labs", completeLabs, kSlotMisfit},
    {"service roads", layServiceRoads, "no road leads to the mineral and to all of the perimeter"},
    {"streets", layStreets, kSlotMisfit},
    {"labs", placeLabs, "the labs do not fit in range of two of them, near the storage"},
    {"towers", placeTowers, "the towers do not fit, one of them near the first spawn"},
    {"polish", polishStreets, kSlotMisfit},
    {"extensions", fillSlots, kSlotMisfit},
}};

int layOut(Draft& draft) {
  int done = 0;
  while (done < kStageCount && kStages[done].run(draft)) ++done;
  return done;
}

}  // namespace bastion
