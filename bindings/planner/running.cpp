#include "planner/records.hpp"
#include "running/fill_route.hpp"
#include "running/runbook.hpp"

namespace bastion::bindings {

template <>
struct Wire<std::vector<Need>> : AsBlock<Need> {};
template <>
struct Wire<std::optional<std::vector<Need>>> : OptionalBlock<std::vector<Need>> {};
template <>
struct Wire<std::vector<FillStep>> : AsBlock<FillStep> {};

namespace {

/// Fails for a room that the game cannot have.
template <class Answer, auto ask, class... More>
Outcome<Answer> answer(const RoomFacts& facts, const Plan& plan, const Occasion& occasion,
                       const More&... more) {
  const Result<Room> room = facts.room();
  if (!room) return {room.error()};
  return {ask(Premises(*room, plan, occasion), more...)};
}

std::vector<Cover> coversAgainst(const Premises& base, Positions landings) {
  return nukeRamparts(base, landings.elements());
}

}  // namespace

EMSCRIPTEN_BINDINGS(runbook) {
  emscripten::register_type<WireType<std::vector<SpawnWays>>>("SpawnWays[]");
  emscripten::register_type<WireType<std::vector<BoostSpot>>>("BoostSpot[]");
  emscripten::register_type<WireType<std::vector<Section>>>("Section[]");
  emscripten::register_type<WireType<decltype(LinkRoles::sources)>>("(Position | undefined)[]");
  Record<LinkRoles>("LinkRoles")
      .member<&LinkRoles::hub>("hub")
      .member<&LinkRoles::controller>("controller")
      .member<&LinkRoles::sources>("sources")
      .member<&LinkRoles::others>("others");
  Record<ContainerRoles>("ContainerRoles")
      .member<&ContainerRoles::sources>("sources")
      .member<&ContainerRoles::mineral>("mineral")
      .member<&ContainerRoles::controller>("controller")
      .member<&ContainerRoles::others>("others");
  Record<SpawnWays>("SpawnWays")
      .member<&SpawnWays::at>("at")
      .member<&SpawnWays::directions>("directions");
  Record<BoostSpot>("BoostSpot").member<&BoostSpot::lab>("lab").member<&BoostSpot::spot>("spot");
  Record<Section>("Section")
      .member<&Section::walls>("walls")
      .member<&Section::posts>("posts")
      .member<&Section::attackSpots>("attackSpots")
      .member<&Section::exits>("exits")
      .member<&Section::towerDamage>("towerDamage");
  Record<Runbook>("Runbook")
      .member<&Runbook::links>("links")
      .member<&Runbook::containers>("containers")
      .member<&Runbook::energyOrder>("energyOrder")
      .member<&Runbook::spawnDirections>("spawnDirections")
      .member<&Runbook::boostSpots>("boostSpots")
      .member<&Runbook::parking>("parking")
      .member<&Runbook::muster>("muster")
      .member<&Runbook::sections>("sections")
      .member<&Runbook::keyRamparts>("keyRamparts");
}

EMSCRIPTEN_BINDINGS(running) {
  using Route = std::vector<FillStep>;
  using Covers = std::vector<Cover>;
  emscripten::register_type<WireType<Covers>>("Cover[]");
  declareBlock<Need>(R"(Block<"EmptyStructure">)");
  declareBlock<FillStep>(R"(Block<"FillStep">)");
  Record<Occasion>("Occasion").member<&Occasion::rcl>("rcl").member<&Occasion::exits>("exits");
  Record<Refill>("Refill").member<&Refill::capacity>("capacity").member<&Refill::empty>("empty");
  Record<Cover>("Cover").member<&Cover::at>("at").member<&Cover::hits>("hits");
  declareOutcome<Runbook>("RunbookOutcome");
  declareOutcome<Route>("RouteOutcome");
  declareOutcome<Covers>("CoversOutcome");
  declareOutcome<Bitboard>("TilesOutcome");

  declareFunction("runbook(room, plan, occasion)", &answer<Runbook, runbookOf>);
  declareFunction("fillRoute(room, plan, occasion, refill)", &answer<Route, fillRoute, Refill>);
  declareFunction("nukeRamparts(room, plan, occasion, landings)",
                  &answer<Covers, coversAgainst, Positions>);
  declareFunction("tilesUnderFire(room, plan, occasion)", &answer<Bitboard, tilesUnderFire>);
}

}  // namespace bastion::bindings
