#include "plan/search/search.hpp"

#include "plan/finish/finish.hpp"
#include "plan/finish/fortify.hpp"
#include "plan/judge/check.hpp"
#include "plan/judge/figures.hpp"
#include "plan/layout/lay_out.hpp"
#include "plan/search/blame.hpp"
#include "plan/search/moves.hpp"

namespace bastion {
namespace {

/// Cuts in a unit, and the street changes in a first layout. Both make a unit about as long.
constexpr int kCutsAUnit = 10;
constexpr int kFirstPolish = 200;
/// Below this effort, finding the site matters more than polishing its streets.
constexpr int kFullPolishEffort = 40;
/// Entries whose storages are within this range compete for one place, which keeps the lists
/// varied.
constexpr int kSiteSpacing = 3;
constexpr int kCandidateSpacing = 2;
/// The sites that are laid out, before any gets a second turn.
constexpr int kSitesLaidOut = 5;
/// What a site's estimate rises by when its layout fails.
constexpr int kFailureCost = 1500;
/// The cost of a rule that gives way, and of each tile on which it does. It is so high that a rule
/// does so only where it must.
constexpr int kConcessionCost = 12'000;
constexpr int kConcededTileCost = 300;

int tilesOf(const std::vector<Fault>& faults) {
  int count = 0;
  for (const Fault& fault : faults) count += std::max(static_cast<int>(fault.positions.size()), 1);
  return count;
}

Tile storageOf(const Site& site) { return site.storage; }
Tile storageOf(const Candidate& candidate) { return candidate.site.storage; }

/// Whether an entry with this storage and cost would get a place in `list`.
template <class Entry>
bool earnsPlace(const std::vector<Entry>& list, int most, int spacing, Tile storage, int cost) {
  const auto beatsIt = [&](const Entry& other) {
    return other.cost < cost && range(storageOf(other), storage) <= spacing;
  };
  return cost < Site::kHopeless && (std::ssize(list) < most || cost <= list.back().cost) &&
         std::none_of(list.begin(), list.end(), beatsIt);
}

template <class Entry>
void insert(std::vector<Entry>& list, int most, int spacing, const Entry& entry) {
  std::erase_if(list, [&](const Entry& other) {
    return range(storageOf(other), storageOf(entry)) <= spacing;
  });
  list.insert(std::find_if(list.begin(), list.end(),
                           [&](const Entry& other) { return other.cost > entry.cost; }),
              entry);
  if (std::ssize(list) > most) list.pop_back();
}

void offer(std::vector<Site>& sites, const Site& site) {
  if (earnsPlace(sites, SearchState::kMostSites, kSiteSpacing, site.storage, site.cost)) {
    insert(sites, SearchState::kMostSites, kSiteSpacing, site);
  }
}

/// A rank that favours the best, and more so as the task goes on.
int drawRank(int size, const Assignment& assignment, Random& random) {
  const int width = 1 + (size - 1) * (assignment.count - assignment.index) / assignment.count;
  const int first = random.below(width);
  return std::min(first, random.below(width));
}

}  // namespace

bool Search::done() const {
  return state.champion ? state.unit >= survey.options.effort : state.trials == kTrialCount;
}

void Search::advance() {
  if (done()) return;
  if (!state.champion && state.unit >= survey.options.effort + kRescueUnits)
    return runTrial(survey, state);
  const Assignment assignment =
      assignmentOf(survey.options.effort, state.unit, state.champion.has_value());
  Random random(std::uint64_t{survey.options.seed} << 32 | static_cast<unsigned>(state.unit++));
  if (assignment.startsRound) {
    state.sites.clear();
    state.candidates.clear();
  }
  if (assignment.startsFinal && state.champion) state.candidates.assign(1, *state.champion);

  if (assignment.task == Task::kScreen || state.sites.empty()) return screen(random);
  if (assignment.task == Task::kRefine) return refine(assignment, random);
  if (assignment.task == Task::kLayOut) return layOutSite(assignment.index % kSitesLaidOut, random);
  if (state.candidates.empty()) return rescue(random);
  improve(assignment, random);
}

void Search::screen(Random& random) {
  for (int cut = 0; cut < kCutsAUnit; ++cut) offer(state.sites, sampleSite(survey, random));
}

void Search::refine(const Assignment& assignment, Random& random) {
  for (int cut = 0; cut < kCutsAUnit; ++cut) {
    const int rank = drawRank(static_cast<int>(state.sites.size()), assignment, random);
    offer(state.sites, reshapeSite(survey, state.sites[rank], random));
  }
}

void Search::layOutSite(int rank, Random& random) {
  const auto site = state.sites.begin() + rank % std::ssize(state.sites);
  if (attempt({.site = *site,
               .seed = random.next(),
               .polish = kFirstPolish,
               .givenUp = state.unit > 2 ? someToGiveUp(survey, random) : Bitboard()}))
    return;
  Site failed = *site;
  failed.cost = std::min(failed.cost + kFailureCost, Site::kHopeless - 1);
  insert(state.sites, SearchState::kMostSites, kSiteSpacing, failed);
}

void Search::improve(const Assignment& assignment, Random& random) {
  const Candidate parent =
      state.candidates[drawRank(static_cast<int>(state.candidates.size()), assignment, random)];
  attempt(vary(survey, parent, random));
}

void Search::rescue(Random& random) {
  if (random.chance(30)) return layOutSite(random.geometric(), random);
  const Site& known = state.sites[random.geometric() % state.sites.size()];
  const Tile storage = random.chance(50) ? known.storage : anyOf(survey.storageTiles, random);
  const Bitboard area = growUntil(Bitboard::around(storage, 0), survey.enclosable, survey.plots,
                                  survey.coreCount * random.between(2, 7));
  const Site site =
      siteAround(survey, storage, area, Fit::kRoomy, random, random.below(kCutsAUnit));
  attempt({.site = site,
           .seed = random.next(),
           .digsTunnels = random.chance(30),
           .polish = 2 * kFirstPolish,
           .givenUp = someToGiveUp(survey, random)});
}

bool Search::attempt(Recipe recipe) {
  if (recipe.site.cost == Site::kHopeless) return false;
  if (state.unit <= survey.options.effort) {
    recipe.polish =
        recipe.polish * std::min(survey.options.effort, kFullPolishEffort) / kFullPolishEffort;
  }
  Draft draft(survey, recipe);
  const int stages = layOut(draft);
  if (stages >= state.farthestStage) {
    state.farthestStage = stages;
    state.stuck = draft.stuck;
  }
  if (stages < kStageCount) return false;

  const Figures figures = figuresOf(survey.room, draft.layout.structures, draft.defense);
  if (figures.haul == Figures::kNoWay) return false;
  const int fullDamage = kTowerBestDamage * draft.layout.structures[Structure::kTower].count();
  int cost = survey.weights.costOf(figures, fullDamage) + draft.blemishes -
             survey.savingOn(draft.defense.guarding);
  if (survey.salvage.any())
    cost += survey.salvage.lossIn(fortify(survey.room, draft.layout, survey.options).structures);
  const auto isWorthKeeping = [&] {
    return earnsPlace(state.candidates, SearchState::kMostCandidates, kCandidateSpacing,
                      recipe.site.storage, cost);
  };
  if (!isWorthKeeping()) return true;

  const auto [faults, concessions] =
      judgePlan(survey.room, finishPlan(survey.room, draft.layout, survey.options), survey.options);
  if (!faults.empty()) {
    if (!state.champion && (!state.nearMiss || tilesOf(faults) < state.nearMiss->cost))
      state.nearMiss = {recipe.site, draft.layout, tilesOf(faults)};
    return false;
  }
  cost += kConcessionCost * static_cast<int>(concessions.size()) +
          kConcededTileCost * tilesOf(concessions);
  if (!isWorthKeeping()) return true;

  state.nearMiss.reset();
  const Candidate candidate{recipe.site, draft.layout, cost};
  insert(state.candidates, SearchState::kMostCandidates, kCandidateSpacing, candidate);
  if (!state.champion || cost < state.champion->cost) {
    state.champion = candidate;
    ++state.revision;
  }
  return true;
}

}  // namespace bastion
