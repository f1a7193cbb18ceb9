#include "plan/reuse.hpp"

#include "plan/judge/measures.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The energy that is worth one unit of cost. At this rate, building something is as dear as two
/// weeks of upkeep of the same energy.
constexpr int kEnergyPerUnit = 25;
/// What moving a structure costs beside its energy: the player must agree, and does without it.
constexpr int kRelocationCost = 400;
/// What a barrier is worth beside its hits, so that a perimeter does not move for next to nothing.
constexpr int kBarrierWorth = 100;
/// The hits to which new barriers are reckoned to be raised at most. With more, old walls along
/// the exits would be worth a perimeter that towers cannot defend.
constexpr int kStrongHits = 10'000'000;

/// The most that walls are worth, all together, in a perimeter that towers cannot defend.
constexpr int kWeakWallsWorth = kHazardCost / 2;

constexpr int worthOfHits(int hits) { return hits / kHitsPerEnergy / kEnergyPerUnit; }

}  // namespace

Reuse::Reuse(const Room& room, const PlanOptions& options, const Weights& weights)
    : room_(room),
      options_(options),
      upkeepWeight_(weights.upkeep),
      usualUpkeepWeight_(Weights().upkeep),
      buildings_(options.standing.core() | options.standing[kLink] | options.standing[kContainer]),
      barriers_(options.standing.barriers()),
      any_((buildings_ | barriers_ | options.standing[kRoad]).any()) {}

int Reuse::worthOf(Structure type) { return kBuildEnergy[type] / kEnergyPerUnit + kRelocationCost; }

int Reuse::worthAt(Tile tile) const {
  if (!buildings_.has(tile)) return 0;
  for (const Structure type : kStructures) {
    if (type != kWall && options_.standing[type].has(tile)) return worthOf(type);
  }
  return 0;
}

int Reuse::roadSaving(int upkeep) const {
  // A road's energy and its upkeep grow alike on swamp and in rock.
  return upkeep * upkeepWeight_ * (kBuildEnergy[kRoad] / kEnergyPerUnit) / usualUpkeepWeight_;
}

int Reuse::barrierLoss(const Bitboard& reused, int built, bool areTowersWeak) const {
  if (!barriers_.any()) return 0;
  const int loss = hitsLoss(reused, built);
  const Bitboard walls = reused & options_.standing[kWall];
  if (!areTowersWeak || !walls.any()) return loss;
  return std::max(loss, hitsLoss(reused - walls, built + walls.count()) - kWeakWallsWorth);
}

int Reuse::hitsLoss(const Bitboard& reused, int built) const {
  std::int64_t all = kBarrierWorth * barriers_.count();
  std::int64_t lost = kBarrierWorth * (barriers_ - reused).count();
  for (const auto [at, hits] : options_.strengths) {
    const Tile tile = tileOrNone(at);
    const int worth = barriers_.has(tile) ? worthOfHits(hits) : 0;
    all += worth;
    lost += reused.has(tile) ? 0 : worth;
  }
  const std::int64_t usual =
      std::min<std::int64_t>(all / barriers_.count(), kBarrierWorth + worthOfHits(kStrongHits));
  return static_cast<int>(std::min(lost, usual * built));
}

int Reuse::lossIn(const Structures& planned, bool areTowersWeak) const {
  const Structures& standing = options_.standing;
  const Bitboard reused =
      (standing[kWall] & planned[kWall]) | (standing[kRampart] & planned[kRampart]);
  int loss = barrierLoss(reused, (planned.barriers() - reused - options_.keep.barriers()).count(),
                         areTowersWeak);
  Bitboard used;
  for (const Structure type : kStructures) {
    if (type != kWall) used |= planned[type];
    if (type < kRoad && type != kWall)
      loss += worthOf(type) * (standing[type] - planned[type]).count();
  }
  return loss + kWallClearingCost * (used & standing[kWall]).count() -
         roadSaving(roadUpkeepOf(room_, standing[kRoad] & planned[kRoad]));
}

}  // namespace bastion
