#include "colony/earnings.hpp"
#include "colony/haul_ways.hpp"
#include "colony/remotes.hpp"
#include "planner/records.hpp"

namespace bastion::bindings {

template <>
struct Wire<std::vector<ColonyRoom>> : FromArray<ColonyRoom> {};
template <>
struct Wire<std::vector<RemoteTile>> : AsBlock<RemoteTile> {};

namespace {

// An instance serves one search at a time. The other calls need a successful `openRemotes` first.
std::unique_ptr<RemoteSearch> search;

/// Starts a search, and gives the number of its sets of mines.
Outcome<int> openRemotes(const RoomFacts& facts, const Plan& plan, const Surroundings& around) {
  search.reset();
  const Result<Room> room = facts.room();
  if (!room) return {room.error()};
  Result<std::unique_ptr<RemoteSearch>> created = RemoteSearch::create(*room, plan, around);
  if (!created) return {created.error()};
  search = std::move(*created);
  return {search->setCount()};
}

double scoreRemotes(int set) { return search->score(set); }

Remotes finishRemotes(int set) { return std::exchange(search, nullptr)->finish(set); }

Outcome<std::vector<int>> estimateEarnings(const RoomFacts& facts, const Surroundings& around) {
  const Result<Room> room = facts.room();
  if (!room) return {room.error()};
  return {earningsByTile(*room, around)};
}

Outcome<HaulWays> findHaulWays(const RoomFacts& facts, const Plan& plan, const Surroundings& around,
                               Block<RemoteTile> containers) {
  const Result<Room> room = facts.room();
  if (!room) return {room.error()};
  return {haulWaysOf(*room, plan, around, AsBlock<RemoteTile>::in(containers))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(colony) {
  emscripten::register_type<WireType<std::vector<ColonyRoom>>>("ColonyRoom[]");
  emscripten::register_type<WireType<std::vector<Mine>>>("Mine[]");
  emscripten::register_type<WireType<std::vector<HaulerLink>>>("HaulerLink[]");
  declareBlock<RemoteTile>(R"(Block<"RemoteTile">)");
  Record<ColonyRoom>("ColonyRoom")
      .member<&ColonyRoom::offset>("offset")
      .member<&ColonyRoom::terrain>("terrain")
      .member<&ColonyRoom::blocked>("blocked")
      .member<&ColonyRoom::sources>("sources")
      .member<&ColonyRoom::roads>("roads")
      .member<&ColonyRoom::containers>("containers");
  Record<Surroundings>("Surroundings")
      .member<&Surroundings::rooms>("rooms")
      .member<&Surroundings::homeRoads>("homeRoads")
      .member<&Surroundings::homeObstacles>("homeObstacles")
      .member<&Surroundings::homeLinks>("homeLinks")
      .member<&Surroundings::parts>("parts");
  Record<Mine>("Mine")
      .member<&Mine::room>("room")
      .member<&Mine::source>("source")
      .member<&Mine::container>("container")
      .member<&Mine::distance>("distance")
      .member<&Mine::carryParts>("carryParts")
      .member<&Mine::net>("net");
  Record<Remotes>("Remotes")
      .member<&Remotes::net>("net")
      .member<&Remotes::parts>("parts")
      .member<&Remotes::mines>("mines")
      .member<&Remotes::roads>("roads");
  Record<HaulerLink>("HaulerLink")
      .member<&HaulerLink::at>("at")
      .member<&HaulerLink::mine>("mine")
      .member<&HaulerLink::leastMines>("leastMines");
  Record<HaulWays>("HaulWays").member<&HaulWays::steps>("steps").member<&HaulWays::links>("links");
  declareOutcome<HaulWays>("HaulWaysOutcome");
  declareOutcome<int>("CountOutcome");
  declareOutcome<std::vector<int>>("NumbersOutcome");

  declareFunction("openRemotes(room, plan, around)", &openRemotes);
  emscripten::function("scoreRemotes(set)", &scoreRemotes);
  declareFunction("finishRemotes(set)", &finishRemotes);
  declareFunction("findHaulWays(room, plan, around, containers)", &findHaulWays);
  declareFunction("estimateEarnings(room, around)", &estimateEarnings);
}

}  // namespace bastion::bindings
