#include "planner/records.hpp"

namespace bastion::bindings {
namespace {

struct Piece {
  int type;
  Position at;
  int number;
};

template <class Visit>
void forEachPiece(Pieces given, Visit visit) {
  for (const auto& [type, at, number] : blockAt<const Piece>(given.pieces))
    visit(kStructures[type], at, number);
}

}  // namespace

Buildings Wire<Buildings>::in(Pieces given) {
  Buildings buildings;
  forEachPiece(given, [&](Structure type, Position at, int rcl) {
    buildings[type].push_back({at, rcl});
  });
  return buildings;
}

Pieces Wire<Buildings>::out(const Buildings& buildings) {
  std::vector<Piece> pieces;
  for (const Structure type : kStructures) {
    for (const auto& [at, rcl] : buildings[type])
      pieces.push_back({static_cast<int>(type), at, rcl});
  }
  return {copyToBlock(pieces)};
}

template <>
struct Wire<Structures> {
  using Type = Pieces;
  static Structures in(Pieces given) {
    Structures structures;
    forEachPiece(given,
                 [&](Structure type, Position at, int) { structures[type].add(tileAt(at)); });
    return structures;
  }
};

template <>
struct Wire<ByStructure<std::vector<Position>>> {
  using Type = Pieces;
  static ByStructure<std::vector<Position>> in(Pieces given) {
    ByStructure<std::vector<Position>> lists;
    forEachPiece(given, [&](Structure type, Position at, int) { lists[type].push_back(at); });
    return lists;
  }
};

template <>
struct Wire<std::vector<Strength>> {
  using Type = Pieces;
  static std::vector<Strength> in(Pieces given) {
    std::vector<Strength> strengths;
    forEachPiece(given, [&](Structure type, Position at, int hits) {
      if (type == Structure::kWall || type == Structure::kRampart) strengths.push_back({at, hits});
    });
    return strengths;
  }
};

/// A block with the counts of each type in turn, by level.
template <>
struct Wire<Limits> {
  using Type = Address;
  static Limits in(Address address) { return blockAt<const Limits>(address).front(); }
};

template <>
struct Wire<std::vector<Stamp>> {
  using Type = Typed<std::vector<Stamp>>;
  static std::vector<Stamp> in(const Type& given) {
    return emscripten::vecFromJSArray<Stamp>(given);
  }
};

EMSCRIPTEN_BINDINGS(room) {
  emscripten::value_object<Pieces>("Pieces").field("pieces", &Pieces::pieces);
  Record<RoomFacts>("Room")
      .member<&RoomFacts::terrain>("terrain")
      .member<&RoomFacts::controller>("controller")
      .member<&RoomFacts::sources>("sources")
      .member<&RoomFacts::mineral>("mineral");
}

EMSCRIPTEN_BINDINGS(figures) {
  emscripten::register_optional<double>();
  emscripten::value_object<Figures> figures("Figures");
  emscripten::value_object<Priorities> priorities("Priorities");
  void (*ignore)(Figures&, std::optional<double>) = [](Figures&, std::optional<double>) {};
  for (const Figure& figure : kFigures) {
    figures.field(figure.name, figure.value, ignore);
    priorities.field(figure.name, figure.priority);
  }
}

EMSCRIPTEN_BINDINGS(options) {
  emscripten::register_optional<Positions>();
  emscripten::register_type<WireType<std::vector<Stamp>>>("Stamp[]");
  Record<Stamp>("Stamp").member<&Stamp::buildings>("buildings").member<&Stamp::fillers>("fillers");
  Record<Enclose>("Enclose")
      .member<&Enclose::controller>("controller")
      .member<&Enclose::sources>("sources")
      .member<&Enclose::mineral>("mineral")
      .member<&Enclose::tiles>("tiles");
  Record<PlanOptions>("PlanOptions")
      .member<&PlanOptions::effort>("effort")
      .member<&PlanOptions::seed>("seed")
      .member<&PlanOptions::priorities>("priorities")
      .member<&PlanOptions::keep>("keep")
      .member<&PlanOptions::keptWallsGiveWay>("keptWallsGiveWay")
      .member<&PlanOptions::standing>("standing")
      .member<&PlanOptions::strengths>("strengths")
      .member<&PlanOptions::avoid>("avoid")
      .member<&PlanOptions::anchor>("anchor")
      .member<&PlanOptions::exits>("exits")
      .member<&PlanOptions::enclose>("enclose")
      .member<&PlanOptions::fastFiller>("fastFiller")
      .member<&PlanOptions::stamps>("stamps")
      .member<&PlanOptions::nukeSpacing>("nukeSpacing")
      .member<&PlanOptions::walls>("walls")
      .member<&PlanOptions::exitRoads>("exitRoads")
      .member<&PlanOptions::keyRamparts>("keyRamparts")
      .member<&PlanOptions::sourceExtensions>("sourceExtensions")
      .member<&PlanOptions::earnings>("earnings")
      .member<&PlanOptions::earningsPriority>("earningsPriority")
      .member<&PlanOptions::limits>("limits");
}

EMSCRIPTEN_BINDINGS(plan) {
  Record<Spots>("Spots")
      .member<&Spots::hub>("hub")
      .member<&Spots::miners>("miners")
      .member<&Spots::mineralMiner>("mineralMiner")
      .member<&Spots::upgraders>("upgraders")
      .member<&Spots::fillers>("fillers");
  Record<Plan>("Plan")
      .member<&Plan::buildings>("buildings")
      .member<&Plan::spots>("spots")
      .member<&Plan::inputLabs>("inputLabs");
  Record<ScoredPlan>("ScoredPlan")
      .member<&ScoredPlan::plan>("plan")
      .member<&ScoredPlan::plan, &Plan::figures>("figures");
}

}  // namespace bastion::bindings
