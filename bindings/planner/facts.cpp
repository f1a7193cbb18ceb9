#include <emscripten/bind.h>

#include "plan/options.hpp"
#include "planner/reply.hpp"
#include "room/rules.hpp"

namespace bastion::bindings {
namespace {

/// What JavaScript must know without loading this module. scripts/lib/facts.ts asks at build time.
/// Replies with each structure's name, whether it is an obstacle and its limits, then with named
/// numbers.
Address facts() {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  constexpr std::pair<const char*, int> kNumbers[] = {
      {"TOP_LEVEL", kTopLevel},
      {"MOST_OF_A_STRUCTURE", kAnyNumber},
      {"MOST_SOURCES", kMostSources},
      {"QUICK_EFFORT", kQuickEffort},
      {"NORMAL_EFFORT", kNormalEffort},
      {"THOROUGH_EFFORT", kThoroughEffort},
      {"MOST_EFFORT", kMostEffort},
      {"DEFAULT_PRIORITY", Priorities{}.ramparts},
      {"HIGHEST_PRIORITY", kHighestPriority},
      {"TOWER_BEST_DAMAGE", kTowerBestDamage},
      {"TOWER_BEST_RANGE", kTowerBestRange},
      {"TOWER_WORST_RANGE", kTowerWorstRange},
      {"TOWER_FALLOFF", kTowerFalloff},
      {"NO_WAY", Figures::kNoWay},
  };
  Reply reply;
  reply.add(kStructureCount);
  for (const Structure type : kStructures) {
    reply.addText(kStructureNames[type]);
    reply.add(isObstacle(type) ? 1 : 0).add(kTopLevel);
    reply.addBytes(std::as_bytes(std::span(kGameLimits[type])));
  }
  reply.add(static_cast<int>(std::size(kNumbers)));
  for (const auto& [name, value] : kNumbers) {
    reply.addText(name);
    reply.add(value);
  }
  return reply.address();
}

}  // namespace

EMSCRIPTEN_BINDINGS(facts) { emscripten::function("facts", &facts); }

}  // namespace bastion::bindings
