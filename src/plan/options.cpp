#include "plan/options.hpp"

namespace bastion {
namespace {

using enum Structure;

Error invalid(const char* message, std::vector<Position> positions = {}) {
  return {ErrorCode::kInvalidInput, message, std::move(positions)};
}

std::optional<Error> checkKept(const Room& room, const PlanOptions& options) {
  Bitboard taken;
  for (const Structure type : kStructures) {
    const Bitboard& kept = options.keep[type];
    if (const Bitboard illegal = kept - room.sitesFor(type); illegal.any()) {
      return invalid("keep has a structure on a tile where the game allows none",
                     illegal.positions());
    }
    if (kept.count() > options.most(type)) {
      return invalid("keep has more of a structure than the limits allow", kept.positions());
    }
    if (type == kRoad || type == kRampart) continue;
    if (kept.intersects(taken))
      return invalid("keep has two structures on one tile", (kept & taken).positions());
    taken |= kept;
  }
  return std::nullopt;
}

std::optional<Error> checkStamp(const Stamp& stamp) {
  // A stamp's own coordinates may be negative, so it is drawn from its top left corner.
  Region bounds = Region::none();
  for (const auto& list : stamp.buildings.values) {
    for (const Position at : list) bounds = bounds.including(at);
  }
  if (bounds.left > bounds.right) return invalid("a stamp has no structure");
  for (const Position at : stamp.fillers) bounds = bounds.including(at);
  if (std::int64_t{bounds.right} - bounds.left >= kRoomSide ||
      std::int64_t{bounds.bottom} - bounds.top >= kRoomSide) {
    return invalid("a stamp is larger than a room");
  }
  if (!stamp.buildings[kWall].empty() || !stamp.buildings[kExtractor].empty()) {
    return invalid("a stamp cannot hold a constructed wall or an extractor");
  }
  const auto tileOf = [&](Position at) { return tileAt(at - Position{bounds.left, bounds.top}); };
  Bitboard solid;
  Bitboard covered;
  for (const Structure type : kStructures) {
    for (const Position at : stamp.buildings[type]) {
      const Tile tile = tileOf(at);
      if (type == kRampart && !covered.has(tile))
        return invalid("a stamp has a rampart that covers none of its structures", {at});
      if (type != kRampart && (type == kRoad ? solid : covered).has(tile))
        return invalid("a stamp has two structures on one tile", {at});
      if (isObstacle(type)) solid.add(tile);
      if (type != kRoad) covered.add(tile);
    }
  }
  for (const Position at : stamp.fillers) {
    if (solid.has(tileOf(at))) return invalid("a stamp has a filler on a structure", {at});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> checkOptions(const Room& room, const PlanOptions& options) {
  if (options.effort < 1 || options.effort > kMostEffort)
    return invalid("effort must be from 1 to 1000000 work units");
  const auto [ramparts, refill, haul, towers, upkeep] = options.priorities;
  if (std::min({ramparts, refill, haul, towers, upkeep}) < 0 ||
      std::max({ramparts, refill, haul, towers, upkeep}) > kHighestPriority) {
    return invalid("priorities must be from 0 to 100 times the default");
  }
  for (const Structure type : kStructures) {
    const Allowance& allowance = options.limits[type];
    if (allowance.front() < 0 || allowance.back() > kAnyNumber ||
        !std::is_sorted(allowance.begin(), allowance.end())) {
      return invalid("limits must be from 0 to 2500, and must not fall from one level to the next");
    }
    std::size_t stamped = 0;
    for (const Stamp& stamp : options.stamps) stamped += stamp.buildings[type].size();
    if (stamped > static_cast<std::size_t>(options.most(type)))
      return invalid("the stamps have more of a structure than the limits allow");
  }
  for (const Structure type : {kSpawn, kStorage, kRoad, kRampart}) {
    if (options.most(type) == 0)
      return invalid("limits must allow a spawn, a storage, roads and ramparts");
  }
  if (options.anchor && !Size{}.contains(*options.anchor))
    return invalid("anchor is not a tile of the room");
  if (options.anchor && options.keep[kStorage].any() &&
      !options.keep[kStorage].has(tileAt(*options.anchor))) {
    return invalid("anchor is not where the kept storage stands; leave one of them out",
                   {*options.anchor});
  }
  for (const Stamp& stamp : options.stamps) {
    if (auto error = checkStamp(stamp)) return error;
  }
  return checkKept(room, options);
}

}  // namespace bastion
