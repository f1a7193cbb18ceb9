#include "colony/remotes.hpp"

#include "grid/sort.hpp"
#include "plan/judge/inspection.hpp"

namespace bastion {
namespace {

using enum Structure;

/// The sets of mines whose roads are laid, beside that of the nearest. More finds little.
constexpr int kSetsTried = 3;
/// How often each way of the best set is taken up and laid again, given all others.
constexpr int kPasses = 2;
/// The most steps that a way goes out of its way, for roads that are there anyway.
constexpr int kMostSlack = 3;
/// What a mine whose container stands is preferred by, in energy a tick. Changing costs the
/// building.
constexpr double kLoyalty = 0.3;

Balance balanceOf(const std::vector<Offer>& offers) {
  Balance total;
  for (const Offer& offer : offers) {
    const auto isNearer = [&](const Offer& other) {
      return other.territory == offer.territory &&
             std::pair(other.steps, other.source) < std::pair(offer.steps, offer.source);
    };
    total = total + mineAt(offer.steps) +
            (std::ranges::any_of(offers, isNearer) ? Balance() : reserverAt(offer.steps));
  }
  return total;
}

}  // namespace

Territory homeTerritory(const Room& room, Mask& terrain) {
  terrain.assign(kPlacesARoom, 0);
  for (const Tile tile : room.walls) terrain[placeAt(0, positionOf(tile))] = kWallBit;
  for (const Tile tile : room.swamps) terrain[placeAt(0, positionOf(tile))] = kSwampBit;
  return {.offset = {}, .terrain = terrain, .blocked = room.features.positions()};
}

Result<std::unique_ptr<RemoteSearch>> RemoteSearch::create(const Room& room, const Plan& plan,
                                                           const Surroundings& around) {
  const Structures planned = structuresOf(plan);
  if (!planned[kStorage].any())
    return Error{ErrorCode::kInvalidInput, "the plan has no storage for the roads to start from"};
  const Spots& spots = plan.spots;
  const Bitboard upgraders = boardOf(spots.upgraders);
  const Bitboard seats = upgraders | (planned[kContainer] & upgraders.dilate());
  const Bitboard posts =
      boardOf(spots.fillers) | boardOf(spots.mineralMiner) | (planned[kContainer] - seats);
  const Bitboard blocked = room.features | planned.obstacles() | boardOf(spots.hub) |
                           boardOf(spots.miners) | (posts - planned[kRoad]);

  Mask terrain;
  std::vector<Territory> territories{homeTerritory(room, terrain)};
  territories[0].blocked = blocked.positions();
  territories[0].seats = seats.positions();
  territories[0].roads = planned[kRoad].positions();
  territories.insert(territories.end(), around.territories.begin(), around.territories.end());
  std::vector<Place> doors;
  const Bitboard ground = (room.open | planned[kRoad]) & room.interior;
  for (const Tile door : (Bitboard::around(planned[kStorage].first(), 1) & ground) - blocked)
    doors.push_back(placeAt(0, positionOf(door)));
  return std::make_unique<RemoteSearch>(territories, doors, around);
}

RemoteSearch::RemoteSearch(const std::vector<Territory>& territories,
                           const std::vector<Place>& doors, const Surroundings& around)
    : land_(territories),
      network_(land_, territories, around.homeRoads, doors),
      parts_(around.parts) {
  std::vector<Offer> offers;
  for (int index = 0; index < std::ssize(land_.sources()); ++index) {
    const RemoteSource& source = land_.sources()[index];
    const int steps = network_.stepsTo(source);
    const bool isBuilt = std::ranges::any_of(
        source.spots, [this](Place spot) { return network_.hasContainer(spot); });
    if (steps <= kFarthestMine)
      offers.push_back({index, territoryOf(source.place), steps, isBuilt ? kLoyalty : 0});
  }
  sortBy(offers, [](const Offer& offer) { return offer.steps; });
  sets_ = promisingSets(offers, parts_, kSetsTried);
}

double RemoteSearch::score(int set) { return build(sets_[set], 0).score; }

Remotes RemoteSearch::finish(int set) { return build(sets_[set], kPasses).remotes; }

RemoteSearch::Outcome RemoteSearch::build(std::vector<Offer> offers, int passes) {
  std::vector<Way> ways;
  const auto layWay = [&](int index) {
    Offer& offer = offers[index];
    const RemoteSource& source = land_.sources()[offer.source];
    offer.steps = network_.stepsTo(source);
    // A step takes a little more than the haulers' parts.
    const int spare = static_cast<int>((parts_ - balanceOf(offers).parts) / (1.05 * kPartsAStep));
    Way way = network_.findWay(source, std::clamp(spare, 0, kMostSlack));
    offer.steps = way.steps();
    return way;
  };
  const auto drop = [&](int index) {
    offers.erase(offers.begin() + index);
    ways.erase(ways.begin() + index);
  };
  while (ways.size() < offers.size()) {
    const auto index = static_cast<int>(ways.size());
    ways.push_back(layWay(index));
    ways.back().places.empty() ? drop(index) : network_.lay(ways.back());
  }
  // Containers may have forced detours for which there are no parts.
  while (!offers.empty() && balanceOf(offers).parts > parts_) {
    network_.takeUp(ways.back());
    drop(static_cast<int>(ways.size()) - 1);
  }
  Outcome best = account(offers, network_.shortestWays(ways));
  for (int pass = 0; pass < passes; ++pass) {
    for (int index = 0; index < std::ssize(ways); ++index) {
      network_.takeUp(ways[index]);
      Way way = layWay(index);
      if (!way.places.empty() && balanceOf(offers).parts <= parts_) ways[index] = std::move(way);
      offers[index].steps = ways[index].steps();
      network_.lay(ways[index]);
    }
    if (Outcome tried = account(offers, network_.shortestWays(ways)); tried.score > best.score)
      best = std::move(tried);
  }
  for (const Way& way : ways) network_.takeUp(way);
  return best;
}

RemoteSearch::Outcome RemoteSearch::account(const std::vector<Offer>& offers,
                                            const std::vector<Way>& ways) const {
  Outcome outcome;
  Remotes& remotes = outcome.remotes;
  std::vector<bool> isBuilt(land_.size());
  std::vector<int> left(ways.size());
  for (int index = 0; index < std::ssize(left); ++index) left[index] = index;
  const auto isNew = [&](Place place) {
    return !isBuilt[place] && !network_.isOfBase(place) && !land_.isExit(place);
  };
  const auto marginOf = [&](int index) {
    const int territory = offers[index].territory;
    Balance margin = mineAt(ways[index].steps());
    for (const Place place : ways[index].places)
      margin.net -= (kWearAUnit + (isNew(place) ? kUpkeepAUnit : 0)) * land_.roadUnits(place);
    if (std::ranges::find(remotes.mines, territory - 1, &Mine::territory) != remotes.mines.end())
      return margin;
    int nearest = kFarthestMine;
    for (const int other : left) {
      if (offers[other].territory == territory) nearest = std::min(nearest, ways[other].steps());
    }
    return margin + reserverAt(nearest);
  };
  while (!left.empty()) {
    const auto next = std::ranges::max_element(left, {}, [&](int index) {
      const Balance margin = marginOf(index);
      return margin.net / margin.parts;
    });
    const Offer& offer = offers[*next];
    const Way& way = ways[*next];
    const Balance margin = marginOf(*next);
    for (int step = way.steps() - 1; step >= 0; --step) {
      const Place place = way.places[step];
      if (!isNew(place)) continue;
      isBuilt[place] = true;
      remotes.roads.push_back(
          {territoryOf(place) - 1, positionIn(place), static_cast<int>(remotes.mines.size())});
      if (network_.hasRoad(place)) outcome.score += kUpkeepAUnit * land_.roadUnits(place);
    }
    remotes.mines.push_back({offer.territory - 1, positionIn(land_.sources()[offer.source].place),
                             positionIn(way.container), way.steps(), carryPartsFor(way.steps()),
                             margin.net});
    remotes.net += margin.net;
    remotes.parts += margin.parts;
    outcome.score += margin.net + offer.bonus;
    left.erase(next);
  }
  return outcome;
}

}  // namespace bastion
