#include "planner/request.hpp"

namespace bastion::bindings {
namespace {

class Words {
 public:
  explicit Words(Address address) : next_(pointerTo<int>(address)) {}

  int integer() { return *next_++; }
  bool flag() { return integer() != 0; }
  Position position() { return {integer(), integer()}; }

  /// Their count, then x and y of each.
  std::vector<Position> positions() {
    std::vector<Position> list(integer());
    for (Position& at : list) at = position();
    return list;
  }

  /// A list of one or none.
  std::optional<Position> optionalPosition() {
    return flag() ? std::optional(position()) : std::nullopt;
  }

  Bitboard tiles() {
    Bitboard board;
    for (const Position at : positions()) board.add(tileAt(at));
    return board;
  }

 private:
  const int* next_;
};

void readOptions(Words& words, PlanOptions& options) {
  options.effort = words.integer();
  options.seed = words.integer();
  options.priorities = {words.integer(), words.integer(), words.integer(), words.integer(),
                        words.integer()};
  for (Bitboard& kept : options.keep.values) kept = words.tiles();
  options.avoid = words.tiles();
  options.anchor = words.optionalPosition();
  if (words.flag()) options.exits = words.tiles();
  options.enclose = {words.flag(), words.flag(), words.flag(), words.tiles()};
  options.fastFiller = words.flag();
  options.stamps = std::vector<Stamp>(words.integer());
  for (Stamp& stamp : options.stamps) {
    for (auto& list : stamp.buildings.values) list = words.positions();
    stamp.fillers = words.positions();
  }
  options.nukeSpacing = words.flag();
  options.walls = words.flag();
  for (Allowance& allowance : options.limits.values) {
    for (int& count : allowance) count = words.integer();
  }
  for (Bitboard& standing : options.standing.values) standing = words.tiles();
  options.strengths = std::vector<Strength>(words.integer());
  for (Strength& strength : options.strengths) strength = {words.position(), words.integer()};
  options.keptWallsGiveWay = words.flag();
}

}  // namespace

Result<Problem> problemAt(Address terrain, Address address) {
  Words words(address);
  const Position controller = words.position();
  const std::vector<Position> sources = words.positions();
  const std::optional<Position> mineral = words.optionalPosition();
  Result<Room> room = makeRoom(maskAt(terrain, {}), controller, sources, mineral);
  if (!room) return room.error();

  Problem problem{std::move(*room), {}};
  readOptions(words, problem.options);
  if (auto error = checkOptions(problem.room, problem.options)) return *error;
  return problem;
}

Plan planAt(Address address) {
  Words words(address);
  Plan plan;
  for (auto& list : plan.buildings.values) {
    list = std::vector<Building>(words.integer());
    for (Building& building : list) building = {words.position(), words.integer()};
  }
  plan.spots = {words.optionalPosition(), words.positions(), words.optionalPosition(),
                words.positions(), words.positions()};
  plan.inputLabs = words.positions();
  return plan;
}

}  // namespace bastion::bindings
