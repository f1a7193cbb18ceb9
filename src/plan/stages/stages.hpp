#pragma once

// The stages of a layout, in their order. Each returns false if its part does not fit.

#include "plan/stages/draft.hpp"

namespace bastion {

/// How many spawns the stamps that come after the hub want.
int spawnsForStamps(const PlanOptions& options);

/// The storage, and the stamps that hold a part of the hub.
bool placeHubStamps(Draft& draft);
/// The roads beside the storage, the hub tile and what stands around it.
bool placeHub(Draft& draft);
/// The other stamps, which some seeds place before the roads.
bool placeEarlyStamps(Draft& draft);
/// The shortest roads to the sources and the controller, with miners, containers and links.
bool layHaulRoads(Draft& draft);
/// The upgraders' link, container and tiles, and the way to the controller.
bool placeUpgraders(Draft& draft);
bool placeOtherStamps(Draft& draft);
/// The standing structures and roads that are worth having and in nothing's way so far.
bool adoptStanding(Draft& draft);
/// The labs that kept or stamped ones lack, before streets take the tiles around those.
bool completeLabs(Draft& draft);
/// Roads to the mineral, the perimeter and whatever stands already, and by option to the exits.
bool layServiceRoads(Draft& draft);
/// By option, extensions on the tiles beside each source's miner that no way needs.
bool placeSourceExtensions(Draft& draft);
/// The streets of the zone, with a slot for each structure that is still missing.
bool layStreets(Draft& draft);
/// What had no room at the hub, on the nearest slots.
bool placeHubOverflow(Draft& draft);
bool placeLabs(Draft& draft);
bool placeTowers(Draft& draft);
/// The streets again, around the labs and towers.
bool polishStreets(Draft& draft);
/// Spawns, extensions and all else.
bool fillSlots(Draft& draft);
/// Roads to the posts that defenders take the longest to get to.
bool paveRally(Draft& draft);

}  // namespace bastion
