#include "planner/records.hpp"
#include "running/fill_route.hpp"
#include "running/runbook.hpp"

namespace bastion::bindings {

/// A block with x and y of each, which are -1 for one that is missing.
template <>
struct Wire<std::vector<std::optional<Position>>> {
  using Type = Positions;
  static Positions out(const std::vector<std::optional<Position>>& list) {
    std::vector<Position> positions;
    positions.reserve(list.size());
    for (const auto& at : list) positions.push_back(at.value_or(Position{-1, -1}));
    return {copyToBlock(positions)};
  }
};

/// A block with x, y and the energy of each, or none.
template <>
struct Wire<std::optional<std::vector<Need>>> {
  using Type = Address;
  static std::optional<std::vector<Need>> in(Address address) {
    if (address == 0) return std::nullopt;
    const auto needs = blockAt<const Need>(address);
    return std::vector(needs.begin(), needs.end());
  }
};

/// A block with five words a tick: x and y, the action, and x and y of its target.
template <>
struct Wire<std::vector<FillStep>> {
  using Type = Address;
  static Address out(const std::vector<FillStep>& steps) { return copyToBlock(steps); }
};

namespace {

struct Landings {
  std::vector<Position> nukes;
};

/// Fails for a room that the game cannot have.
template <class Answer, auto ask, class... More>
Outcome<Answer> answer(const RoomFacts& facts, const Plan& plan, const Occasion& occasion,
                       const More&... more) {
  const Result<Room> room = facts.room();
  if (!room) return {room.error()};
  return {ask(Premises(*room, plan, occasion), more...)};
}

std::vector<Cover> coversAgainst(const Premises& base, const Landings& landings) {
  return nukeRamparts(base, landings.nukes);
}

}  // namespace

EMSCRIPTEN_BINDINGS(runbook) {
  emscripten::register_type<WireType<std::vector<SpawnWays>>>("SpawnWays[]");
  emscripten::register_type<WireType<std::vector<BoostSpot>>>("BoostSpot[]");
  emscripten::register_type<WireType<std::vector<Section>>>("Section[]");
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
  Record<Occasion>("Occasion").member<&Occasion::rcl>("rcl").member<&Occasion::exits>("exits");
  Record<Refill>("Refill").member<&Refill::capacity>("capacity").member<&Refill::empty>("empty");
  Record<Landings>("Landings").member<&Landings::nukes>("nukes");
  Record<Cover>("Cover").member<&Cover::at>("at").member<&Cover::hits>("hits");
  declareOutcome<Runbook>("RunbookOutcome");
  declareOutcome<Route>("RouteOutcome");
  declareOutcome<Covers>("CoversOutcome");
  declareOutcome<Bitboard>("TilesOutcome");

  declareFunction("runbook(room, plan, occasion)", &answer<Runbook, runbookOf>);
  declareFunction("fillRoute(room, plan, occasion, refill)", &answer<Route, fillRoute, Refill>);
  declareFunction("nukeRamparts(room, plan, occasion, landings)",
                  &answer<Covers, coversAgainst, Landings>);
  declareFunction("tilesUnderFire(room, plan, occasion)", &answer<Bitboard, tilesUnderFire>);
}

}  // namespace bastion::bindings
