#include "planner/records.hpp"
#include "running/attack.hpp"
#include "running/fill_route.hpp"
#include "running/runbook.hpp"

namespace bastion::bindings {

template <>
struct Wire<std::vector<EmptyStructure>> : AsBlock<EmptyStructure> {};
template <>
struct Wire<std::optional<std::vector<EmptyStructure>>>
    : OptionalBlock<std::vector<EmptyStructure>> {};
template <>
struct Wire<std::vector<FillStep>> : AsBlock<FillStep> {};

namespace {

/// Fails for a room that the game cannot have.
template <class Answer, auto ask, class... More>
Outcome<Answer> answer(const RoomFacts& facts, const Plan& plan, const RunOptions& options,
                       const More&... more) {
  const Result<Room> room = facts.room();
  if (!room) return {room.error()};
  return {ask(BaseAtLevel(*room, plan, options), more...)};
}

std::vector<NukeRampart> rampartsAgainst(const BaseAtLevel& base, Positions landings) {
  return nukeRamparts(base, landings.elements());
}

}  // namespace

EMSCRIPTEN_BINDINGS(runbook) {
  emscripten::register_type<WireType<std::vector<SpawnDirections>>>("SpawnDirections[]");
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
  Record<SpawnDirections>("SpawnDirections")
      .member<&SpawnDirections::at>("at")
      .member<&SpawnDirections::directions>("directions");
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
  using NukeRamparts = std::vector<NukeRampart>;
  emscripten::register_type<WireType<NukeRamparts>>("NukeRampart[]");
  declareBlock<EmptyStructure>(R"(Block<"EmptyStructure">)");
  declareBlock<FillStep>(R"(Block<"FillStep">)");
  Record<RunOptions>("RunOptions")
      .member<&RunOptions::rcl>("rcl")
      .member<&RunOptions::exits>("exits");
  Record<FillOptions>("FillOptions")
      .member<&FillOptions::capacity>("capacity")
      .member<&FillOptions::empty>("empty");
  Record<NukeRampart>("NukeRampart")
      .member<&NukeRampart::at>("at")
      .member<&NukeRampart::hits>("hits");
  Record<Attack>("Attack")
      .member<&Attack::attackers>("attackers")
      .member<&Attack::failing>("failing")
      .member<&Attack::landings>("landings");
  Record<AttackAnswer>("AttackAnswer")
      .member<&AttackAnswer::outside>("outside")
      .member<&AttackAnswer::underFire>("underFire")
      .member<&AttackAnswer::covered>("covered")
      .member<&AttackAnswer::posts>("posts")
      .member<&AttackAnswer::covers>("covers")
      .member<&AttackAnswer::repairCovers>("repairCovers");
  declareOutcome<AttackAnswer>("AttackOutcome");
  declareOutcome<Runbook>("RunbookOutcome");
  declareOutcome<Route>("RouteOutcome");
  declareOutcome<NukeRamparts>("NukeRampartsOutcome");
  declareOutcome<Bitboard>("TilesOutcome");

  declareFunction("runbook(room, plan, options)", &answer<Runbook, runbookOf>);
  declareFunction("fillRoute(room, plan, options, fillOptions)",
                  &answer<Route, fillRoute, FillOptions>);
  declareFunction("nukeRamparts(room, plan, options, landings)",
                  &answer<NukeRamparts, rampartsAgainst, Positions>);
  declareFunction("answerTo(room, plan, options, attack)", &answer<AttackAnswer, answerTo, Attack>);
  declareFunction("tilesUnderFire(room, plan, options)", &answer<Bitboard, tilesUnderFire>);
}

}  // namespace bastion::bindings
