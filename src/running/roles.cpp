#include "running/roles.hpp"

#include "grid/walks.hpp"
#include "plan/judge/inspection.hpp"
#include "plan/standards.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// A creep can touch two structures at once if they are within this range of each other.
constexpr int kSharedRange = 2;

/// Gives the structures of one type their roles, each at most one.
class RoleAssigner {
 public:
  RoleAssigner(const BaseAtLevel& base, Structure type)
      : left_(base.planned[type]), built_(base.built[type]) {}

  /// Takes the structure nearest to `goal` from the first of `areas` that has any without a role.
  std::optional<Position> assign(Tile goal, std::initializer_list<Bitboard> areas) {
    for (const Bitboard& area : areas) {
      const Tile tile = nearestTo(goal, area & left_);
      if (tile == kNoTile) continue;
      left_.remove(tile);
      return built_.has(tile) ? std::optional(positionOf(tile)) : std::nullopt;
    }
    return std::nullopt;
  }

  std::vector<Position> others() const { return (left_ & built_).positions(); }

 private:
  Bitboard left_;
  const Bitboard& built_;
};

Bitboard near(Tile tile, int radius) {
  return tile == kNoTile ? Bitboard() : Bitboard::around(tile, radius);
}

/// Where the link of a source's miner stands.
Bitboard byMiner(const BaseAtLevel& base, std::size_t index) {
  const Tile miner = base.miners[index];
  return miner != kNoTile ? near(miner, 1) : near(base.room.sources[index], kSharedRange);
}

/// The tile of `among` that touches the most of the upgraders' spots, if it touches any.
Bitboard bestForUpgraders(const BaseAtLevel& base, const Bitboard& among) {
  const Bitboard spots = boardOf(base.plan.spots.upgraders);
  return near(
      cheapestOf(among & spots.dilate(), [&](Tile tile) { return -Window(spots, tile).count(); }),
      0);
}

}  // namespace

LinkRoles linkRolesOf(const BaseAtLevel& base) {
  const Room& room = base.room;
  const Tile storage = base.planned[kStorage].first();
  Bitboard mining;
  for (std::size_t index = 0; index < room.sources.size(); ++index) mining |= byMiner(base, index);
  const Bitboard byHub = near(base.hub, 1);
  const Bitboard byStorage = near(storage, kSharedRange);
  const Bitboard upgrading = near(room.controller, kCreepRange + 1);
  // In a corridor, the upgraders' link stands as near as it can.
  const Bitboard farther =
      base.plan.spots.upgraders.empty() ? Bitboard() : near(room.controller, kFarthestUpgraderLink);

  RoleAssigner links(base, kLink);
  LinkRoles roles;
  roles.hub = links.assign(storage, {byHub - mining, byHub, byStorage - mining, byStorage});
  roles.controller =
      links.assign(room.controller, {bestForUpgraders(base, base.planned[kLink] - byHub),
                                     upgrading - mining, upgrading, farther - mining});
  for (std::size_t index = 0; index < room.sources.size(); ++index) {
    Bitboard others;
    for (std::size_t later = index + 1; later < room.sources.size(); ++later)
      others |= byMiner(base, later);
    roles.sources.push_back(
        links.assign(room.sources[index], {byMiner(base, index) - others, byMiner(base, index)}));
  }
  roles.others = links.others();
  return roles;
}

ContainerRoles containerRolesOf(const BaseAtLevel& base) {
  const Room& room = base.room;
  RoleAssigner containers(base, kContainer);
  ContainerRoles roles;
  for (std::size_t index = 0; index < room.sources.size(); ++index)
    roles.sources.push_back(containers.assign(room.sources[index], {near(base.miners[index], 0)}));
  roles.mineral = containers.assign(room.mineral, {near(base.mineralMiner, 0)});
  const Bitboard spots = boardOf(base.plan.spots.upgraders);
  const Bitboard upgrading = spots.any() ? spots.dilate() : near(room.controller, kCreepRange + 1);
  roles.controller = containers.assign(room.controller, {spots, upgrading - near(base.hub, 0)});
  roles.others = containers.others();
  return roles;
}

}  // namespace bastion
