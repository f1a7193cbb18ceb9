// tests/js/plan/signature.test.js holds both WebAssembly builds to the same numbers, with the same
// options in JavaScript's terms.

#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <string>

#include "fixture_plans.hpp"
#include "plan/planner.hpp"

namespace bastion::testing {
namespace {

using enum Structure;

constexpr int kEffort = 24;
constexpr int kRoomsPerCase = 3;
constexpr int kRooms = 7;

struct Case {
  const char* name;
  /// `old` is a quick plan of the same room, with another seed.
  void (*set)(PlanOptions& options, const Plan& old);
};

Structures builtBy(const Plan& plan, int level) {
  Structures built;
  for (const Structure type : kStructures) {
    for (const auto [at, rcl] : plan.buildings[type]) {
      if (rcl <= level) built[type].add(tileAt(at));
    }
  }
  return built;
}

Position storageOf(const Plan& plan) { return plan.buildings[kStorage][0].at; }

constexpr auto kCases = std::to_array<Case>({
    {"default", [](PlanOptions& to, const Plan&) { to.effort = kNormalEffort; }},
    {"quick", [](PlanOptions& to, const Plan&) { to.effort = kQuickEffort; }},
    {"longer", [](PlanOptions& to, const Plan&) { to.effort = kNormalEffort + 30; }},
    {"seed", [](PlanOptions& to, const Plan&) { to.seed = 4'000'000'000; }},
    {"priorities",
     [](PlanOptions& to, const Plan&) {
       to.priorities = {.ramparts = 50, .refill = 200, .haul = 300, .towers = 0, .upkeep = 400};
       for (const Figure& figure : std::span(kFigures).subspan(5))
         to.priorities.*figure.priority = 200;
       to.priorities.built = 50;
     }},
    {"keptSpawn",
     [](PlanOptions& to, const Plan& old) {
       to.keep[kSpawn].add(tileAt(old.buildings[kExtension].back().at));
     }},
    {"keptBase", [](PlanOptions& to, const Plan& old) { to.keep = builtBy(old, 6); }},
    {"standing",
     [](PlanOptions& to, const Plan& old) {
       to.standing = builtBy(old, 5);
       for (const Position at : to.standing[kRampart].positions())
         to.strengths.push_back({at, 100'000 * at.x});
     }},
    {"avoid", [](PlanOptions& to,
                 const Plan& old) { to.avoid = Bitboard::around(tileAt(storageOf(old)), 1); }},
    {"anchor",
     [](PlanOptions& to, const Plan& old) { to.anchor = old.buildings[kExtension][30].at; }},
    {"exits", [](PlanOptions& to, const Plan&) { to.exits = Bitboard::of({0, 0, 0, 49}); }},
    {"encloseController", [](PlanOptions& to, const Plan&) { to.enclose.controller = true; }},
    {"encloseSources", [](PlanOptions& to, const Plan&) { to.enclose.sources = true; }},
    {"encloseMineral", [](PlanOptions& to, const Plan&) { to.enclose.mineral = true; }},
    {"encloseTiles",
     [](PlanOptions& to, const Plan&) { to.enclose.tiles = Bitboard::of({22, 22, 27, 27}); }},
    {"fastFiller", [](PlanOptions& to, const Plan&) { to.fastFiller = true; }},
    {"stamp",
     [](PlanOptions& to, const Plan&) {
       Stamp& stamp = to.stamps.emplace_back();
       stamp.buildings[kTower] = {{-1, 0}, {0, 0}};
       stamp.buildings[kExtension] = {{1, 0}};
       stamp.buildings[kRoad] = {{-1, 1}, {0, 1}, {1, 1}};
       stamp.fillers = {{2, 0}};
     }},
    {"bunker",
     [](PlanOptions& to, const Plan& old) {
       Stamp& stamp = to.stamps.emplace_back();
       for (const Structure type : kStructures) {
         for (const Building& building : old.buildings[type])
           stamp.buildings[type].push_back(building.at);
       }
     }},
    {"nukeSpacing", [](PlanOptions& to, const Plan&) { to.nukeSpacing = true; }},
    {"walls", [](PlanOptions& to, const Plan&) { to.walls = true; }},
    {"limits",
     [](PlanOptions& to, const Plan&) {
       to.limits[kExtension].back() = 80;
       to.limits[kNuker] = {};
       to.limits[kTower] = {0, 0, 2, 2, 2, 2, 2, 8};
     }},
    {"exitRoads", [](PlanOptions& to, const Plan&) { to.exitRoads = true; }},
    {"keyRamparts", [](PlanOptions& to, const Plan&) { to.keyRamparts = true; }},
    {"fortify", [](PlanOptions& to, const Plan&) { to.fortify = true; }},
    {"sourceExtensions", [](PlanOptions& to, const Plan&) { to.sourceExtensions = true; }},
});

class Signature {
 public:
  void add(const Result<Plan>& plan) {
    if (!plan) return add(plan.error().positions);
    for (const auto& list : plan->buildings.values) {
      for (const auto [at, rcl] : list) add({at.x, at.y, rcl});
    }
    const auto& [hub, miners, mineralMiner, upgraders, fillers] = plan->spots;
    for (const auto& spot : {hub, mineralMiner}) {
      if (spot) add({spot->x, spot->y});
    }
    for (const auto& list : {miners, upgraders, fillers, plan->inputLabs}) add(list);
    const Figures& figures = plan->figures;
    add({figures.ramparts, figures.haul, figures.towers, figures.upkeep});
  }

  std::uint32_t hash = 0;

 private:
  void add(std::initializer_list<int> values) {
    for (const int value : values) hash = hash * 31 + value;
  }
  void add(const std::vector<Position>& positions) {
    for (const auto [x, y] : positions) add({x, y});
  }
};

TEST(Planner, SignsItsPlansAsEveryBuildDoes) {
  const std::vector<Room> rooms = fixtureRoomsToPlan(kRooms);
  std::map<std::string, std::uint32_t> signatures;
  int turn = 0;
  for (const auto& [name, set] : kCases) {
    Signature signature;
    for (int count = 0; count < kRoomsPerCase; ++count) {
      const Room& room = rooms[turn++ % kRooms];
      PlanOptions options = withEffort(kQuickEffort);
      options.seed = 1;
      const Plan old = *planRoom(room, options);
      set(options = withEffort(kEffort), old);
      signature.add(planRoom(room, options));
    }
    signatures[name] = signature.hash;
  }
  std::map<std::string, std::uint32_t> expected;
  const std::string roomsPath = defaultRoomsPath();
  std::ifstream file(roomsPath.substr(0, roomsPath.rfind('/')) + "/plan-signature.txt");
  for (std::string name; file >> name;) file >> expected[name];
  EXPECT_EQ(signatures, expected) << "see docs/planner.md on changing the planner";
}

}  // namespace
}  // namespace bastion::testing
