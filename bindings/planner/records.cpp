#include "planner/records.hpp"

namespace bastion::bindings {

Buildings Wire<Buildings>::in(Pieces given) {
  Buildings buildings;
  for (const auto& [type, at, rcl] : given.elements()) buildings.values[type].push_back({at, rcl});
  return buildings;
}

Pieces Wire<Buildings>::out(const Buildings& buildings) {
  std::vector<Piece> pieces;
  for (const Structure type : kStructures) {
    for (const auto& [at, rcl] : buildings[type])
      pieces.push_back({static_cast<int>(type), at, rcl});
  }
  return copyToBlock(pieces);
}

template <>
struct Wire<Structures> {
  using Type = Pieces;
  static Structures in(Pieces given) {
    Structures structures;
    for (const Piece& piece : given.elements()) structures.values[piece.type].add(tileAt(piece.at));
    return structures;
  }
};

template <>
struct Wire<ByStructure<std::vector<Position>>> {
  using Type = Pieces;
  static ByStructure<std::vector<Position>> in(Pieces given) {
    ByStructure<std::vector<Position>> lists;
    for (const Piece& piece : given.elements()) lists.values[piece.type].push_back(piece.at);
    return lists;
  }
};

template <>
struct Wire<std::vector<Strength>> {
  using Type = Pieces;
  static std::vector<Strength> in(Pieces given) {
    std::vector<Strength> strengths;
    for (const auto& [index, at, hits] : given.elements()) {
      const Structure type = kStructures[index];
      if (type == Structure::kWall || type == Structure::kRampart) strengths.push_back({at, hits});
    }
    return strengths;
  }
};

/// The counts of each type in turn, by level.
template <>
struct Wire<Limits> {
  using Type = Block<int>;
  static Limits in(Type counts) { return Block<Limits>{counts.address}.elements().front(); }
};

template <>
struct Wire<std::vector<Stamp>> : FromArray<Stamp> {};

EMSCRIPTEN_BINDINGS(room) {
  declareBlock<int>(R"(Block<"int">)");
  declareBlock<Piece>(R"(Block<"Piece">)");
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
      .member<&PlanOptions::fortify>("fortify")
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
