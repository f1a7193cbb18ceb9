#include <optional>

#include "plan/layout/stages.hpp"
#include "plan/standards.hpp"

namespace bastion {
namespace {

using enum Structure;

constexpr std::array kHubMembers{kTerminal, kLink, kPowerSpawn, kFactory};
/// The cost of a factory or power spawn that the hub creep cannot touch. It outweighs a rampart.
constexpr int kOutOfReachCost = 1500;
/// The cost of a kept terminal or link that the hub creep cannot touch.
constexpr int kApartCost = 20000;
/// What each free tile beside the storage saves, in ticks of refilling.
constexpr int kDoorTicks = 3;
/// How much worse a hub may look and still be tried, since only the full layout tells.
constexpr int kHubNoise = 250;

struct Hub {
  Tile tile = kNoTile;
  std::array<Tile, kHubMembers.size()> members{};
  /// The free tiles beside the storage that are joined to each other.
  Bitboard ring = {};
  int cost = 0;
};

/// How far the hub's structures lengthen the hauls, as far as the first two steps tell.
int detourTicks(const Draft& draft, const Bitboard& ring, const Bitboard& free) {
  const Bitboard second = ring.dilate() & free;
  int ticks = 0;
  for (const Destination& to : draft.survey.destinations) {
    const auto stepsFrom = [&](Tile tile) { return to.steps[tile]; };
    ticks += std::max(to.steps[cheapestOf(ring, stepsFrom)],
                      to.steps[cheapestOf(second, stepsFrom)] + 1);
  }
  return ticks;
}

std::optional<Hub> hubAt(const Draft& draft, Tile tile, Bitboard plots) {
  const Weights& weights = draft.survey.weights;
  const Bitboard beside = Bitboard::around(tile, 1);
  const Bitboard byStorage = Bitboard::around(draft.layout.storage, 1);
  Bitboard free = draft.pavable() & draft.defense.yard;
  free.remove(tile);
  plots.remove(tile);

  Hub hub{.tile = tile, .cost = draft.roads().has(tile) ? kOutOfReachCost : 0};
  for (int index = 0; index < std::ssize(kHubMembers); ++index) {
    const Structure type = kHubMembers[index];
    const bool mustTouch = type == kTerminal || type == kLink;
    const Bitboard& standing = draft.layout.structures[type];
    if (standing.intersects(beside)) continue;
    if (draft.missing(type) == 0) {
      if (standing.any())
        hub.cost += mustTouch ? kApartCost : kOutOfReachCost * range(tile, standing.first());
      continue;
    }
    const auto costOf = [&](Tile plot) {
      // The link can best be spared, so it stands under fire first. Haulers visit the terminal.
      const int placing = type == kLink ? -draft.exposureCost(plot) / 8 : draft.exposureCost(plot);
      const bool isByDoor = (windowAt(byStorage.rows(), plot) & windowAt(free.rows(), plot)) != 0;
      return placing + (byStorage.has(plot) ? 2 * kDoorTicks * weights.refillTick : 0) +
             (isByDoor == (type == kTerminal) ? 0 : 2) + (beside.has(plot) ? 0 : kOutOfReachCost);
    };
    Bitboard choices = plots & (mustTouch ? beside : Bitboard::around(tile, kHubRange));
    // The last way to the hub tile stays open.
    if ((beside & free).count() == 1) choices -= beside;
    const Tile plot = cheapestOf(choices, costOf);
    if (plot == kNoTile) return std::nullopt;
    hub.members[index] = plot;
    hub.cost +=
        (type == kLink ? 0 : draft.exposureCost(plot)) + (beside.has(plot) ? 0 : kOutOfReachCost);
    plots.remove(plot);
    free.remove(plot);
  }
  hub.ring = largestPart(byStorage & free);
  if (!hub.ring.any()) return std::nullopt;
  hub.cost += detourTicks(draft, hub.ring, free - (byStorage - hub.ring)) * weights.haulTick;
  hub.cost -= hub.ring.count() * kDoorTicks * weights.refillTick;
  if (!hub.ring.intersects(beside)) hub.cost += kOutOfReachCost;
  return hub;
}

/// The four sides of the storage make a loop around it. Where they are not joined, it takes more.
Bitboard doorsIn(const Bitboard& ring, Tile storage) {
  Bitboard sides;
  for (int direction = 0; direction < kDirectionCount; direction += 2)
    sides.add(storage + kTileSteps[direction]);
  sides &= ring;
  return sides.any() && largestPart(sides) == sides ? sides : ring;
}

}  // namespace

bool placeHub(Draft& draft) {
  const Tile storage = draft.layout.storage;
  if (!draft.defense.yard.has(storage)) return false;

  const Layout* parent = draft.recipe.keepsHub ? draft.recipe.parent : nullptr;
  const Tile inherited = parent != nullptr && parent->storage == storage ? parent->hub : kNoTile;
  const Bitboard plots = draft.plots() & draft.defense.yard;
  const Bitboard byStorage = Bitboard::around(storage, 1);
  std::optional<Hub> best;
  for (const Tile tile : byStorage&(draft.survey.pavable - draft.solid) & draft.defense.yard) {
    std::optional<Hub> hub = hubAt(draft, tile, plots);
    if (!hub) continue;
    hub->cost += tile == inherited ? -kHubNoise : draft.random.below(kHubNoise);
    if (!best || hub->cost < best->cost) best = hub;
  }
  if (!best) return false;

  draft.layout.hub = best->tile;
  draft.layout.fillers.remove(best->tile);
  draft.reserved.add(best->tile);
  draft.served.add(best->tile);
  for (int index = 0; index < std::ssize(kHubMembers); ++index) {
    const Tile tile = best->members[index];
    if (tile == kNoTile) continue;
    draft.place(kHubMembers[index], tile);
    if (range(tile, best->tile) == 1) continue;
    draft.served.add(tile);
    draft.blemishes += kOutOfReachCost;
  }
  draft.doors = doorsIn(best->ring, storage);
  draft.pin(draft.doors);
  return true;
}

}  // namespace bastion
