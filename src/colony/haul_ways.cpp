#include "colony/haul_ways.hpp"

#include "grid/walks.hpp"
#include "plan/judge/base.hpp"
#include "plan/judge/inspection.hpp"
#include "room/rules.hpp"

namespace bastion {
namespace {

using enum Structure;

/// Chooses links one by one, each for the mines that have none yet.
class LinkChooser {
 public:
  LinkChooser(const Room& room, const Plan& plan, const Surroundings& around,
              const std::vector<HaulPath>& paths)
      : paths_(paths), isServed_(paths.size()) {
    Structures built = structuresOf(plan);
    built[kLink] |= boardOf(around.homeLinks);
    built[kWall] |= boardOf(around.homeObstacles) - built[kLink];
    built[kRoad] |= boardOf(around.homeRoads);
    const PlanOptions usual;
    const Bitboard working =
        room.features.dilate(2) | Bitboard::around(room.controller, kCreepRange + 1);
    storage_ = built[kStorage].first();
    spare_ = usual.most(kLink) - built[kLink].count();
    standing_ = built[kLink] - working;
    free_ = standableTiles(room, built);
    // Inside, a link could take a tile that defenders need.
    plots_ = (room.buildable & free_ & defenseOf(room, built, usual).outside) - working -
             built[kRoad] - built[kContainer];
    for (const HaulPath& path : paths) {
      for (const ColonyTile tile : path.tiles) {
        if (roomOf(tile) == 0) byPaths_.add(tileAt(positionIn(tile)));
      }
    }
    byPaths_ = byPaths_.dilate();
  }

  std::vector<HaulerLink> run() {
    std::vector<HaulerLink> links;
    for (Offer best = bestOffer(); best.link != kNoTile; best = bestOffer()) {
      if (!standing_.has(best.link)) --spare_;
      for (Bitboard* tiles : {&standing_, &plots_, &free_}) tiles->remove(best.link);
      const int paying = static_cast<int>(kLinkPrice / best.leastSaving) + 1;
      for (const int mine : best.mines) {
        isServed_[mine] = true;
        links.push_back(
            {positionOf(best.link), mine, std::min(paying, static_cast<int>(best.mines.size()))});
      }
    }
    return links;
  }

 private:
  struct Offer {
    Tile link = kNoTile;
    std::vector<int> mines = {};
    /// Energy a tick: that of all its mines less its price, and that of the one that saves least.
    double gain = 0;
    double leastSaving = kSourceYield;
  };

  /// The steps that a hauler on `path` saves by unloading at `link`, or 0 if it does not pass.
  static int stepsSavedBy(Tile link, const HaulPath& path) {
    const auto beside = std::ranges::find_if(path.tiles, [link](ColonyTile tile) {
      return roomOf(tile) == 0 && range(tileAt(positionIn(tile)), link) == 1;
    });
    return beside == path.tiles.end() ? 0 : static_cast<int>(path.tiles.end() - beside) - 1;
  }

  Offer offerAt(Tile link) const {
    Offer offer{.link = link, .gain = standing_.has(link) ? 0 : -kLinkPrice};
    for (int mine = 0; mine < std::ssize(paths_); ++mine) {
      const double saving = savingByLink(stepsSavedBy(link, paths_[mine]));
      if (isServed_[mine] || saving <= 0) continue;
      if (std::ssize(offer.mines) == minesPerLink(range(link, storage_))) break;
      offer.mines.push_back(mine);
      offer.gain += saving;
      offer.leastSaving = std::min(offer.leastSaving, saving);
    }
    return offer;
  }

  Offer bestOffer() const {
    Offer best;
    for (const Tile link : byPaths_&(spare_ > 0 ? standing_ | plots_ : standing_)) {
      if (!standing_.has(link) && Window(free_, link).groups() != 1) continue;
      if (Offer offer = offerAt(link); offer.gain > best.gain) best = std::move(offer);
    }
    return best;
  }

  const std::vector<HaulPath>& paths_;
  std::vector<bool> isServed_;
  Tile storage_;
  /// How many more links the game allows.
  int spare_;
  /// The links that serve no miner and no upgrader, and the tiles for a new one.
  Bitboard standing_;
  Bitboard plots_;
  Bitboard free_;
  /// The tiles at home that a hauler passes.
  Bitboard byPaths_;
};

}  // namespace

Result<HaulWays> haulWaysOf(const Room& room, const Plan& plan, const Surroundings& around,
                            const std::vector<RemoteTile>& containers) {
  Mask terrain;
  const Result<ColonyGround> ground = groundOf(room, plan, around, terrain);
  if (!ground) return ground.error();
  const ColonyMap map(ground->rooms);
  RoadNetwork network(map, ground->rooms, around.homeRoads, ground->loadingTiles);
  network.useStandingRoads();
  std::vector<HaulPath> ends;
  ends.reserve(containers.size());
  for (const RemoteTile& container : containers)
    ends.push_back({tileIn(container.room + 1, container.at)});
  const std::vector<HaulPath> paths = network.shortestPaths(ends);

  HaulWays ways{.steps = {}, .links = LinkChooser(room, plan, around, paths).run()};
  for (int mine = 0; mine < std::ssize(paths); ++mine) {
    const auto add = [&](ColonyTile tile) {
      ways.steps.push_back({roomOf(tile) - 1, positionIn(tile), mine});
    };
    for (int step = paths[mine].steps() - 1; step >= 0; --step) {
      const ColonyTile tile = paths[mine].tiles[step];
      add(tile);
      if (map.isExit(tile)) add(map.across(tile));
    }
  }
  return ways;
}

}  // namespace bastion
