#include "plan/optimizer/optimizer.hpp"

#include "grid/sort.hpp"
#include "plan/finish/finish.hpp"
#include "plan/finish/fortify.hpp"
#include "plan/judge/check.hpp"
#include "plan/judge/hazards.hpp"
#include "plan/judge/measures.hpp"
#include "plan/optimizer/blame.hpp"
#include "plan/optimizer/moves.hpp"
#include "plan/stages/pipeline.hpp"

namespace bastion {
namespace {

/// Below this effort, finding the enclosure matters more than polishing its streets.
constexpr int kFullPolishEffort = 40;
/// The cuts in a unit below that effort, and from it on.
constexpr int kCutsInHaste = 8;
constexpr int kCutsPerUnit = 5;
/// The street changes that a first layout tries.
constexpr int kFirstPolish = 120;
/// Entries with storages within this range compete for one place, which keeps the lists varied.
constexpr int kEnclosureSpacing = 3;
constexpr int kCandidateSpacing = 2;
/// The enclosures that are laid out, before any gets a second turn.
constexpr int kEnclosuresLaidOut = 10;
/// The percent of a layout's excess over its estimate that improving is expected to save.
constexpr int kExpectedGain = 80;
/// By how many percent a new layout may beat the least excess over an estimate so far. Less spends
/// more units on the favourites.
constexpr int kExcessMargin = 15;
/// Moves drawn until one has a chance. Each may take some cuts.
constexpr int kMoveDraws = 3;
/// What an enclosure's estimate rises by when its layout fails.
constexpr int kFailureCost = 1500;
/// The cost of a rule that gives way, and per tile. It is so high that one does only if it must.
constexpr int kConcessionCost = 12'000;
constexpr int kConcededTileCost = 300;
/// What each tile of a hazard adds to `kHazardCost`, so that a smaller one is a gain.
constexpr int kHazardTileCost = 200;
/// The percent of rescues that retry a known enclosure. The rest try roomier cuts, which help more.
constexpr int kRetryShare = 30;
/// A rescue's plots for each core structure, and its street changes. More fits more often, with
/// more ramparts and in more time.
constexpr int kLeastRescueArea = 2;
constexpr int kMostRescueArea = 7;
constexpr int kRescuePolish = 400;
/// A rescue tries to move its storage fewer times than this.
constexpr int kMostRescueMoves = 8;

int cutsPerUnit(const PlanOptions& options) {
  return options.effort < kFullPolishEffort ? kCutsInHaste : kCutsPerUnit;
}

int tilesOf(const std::vector<Finding>& list) {
  int count = 0;
  for (const Finding& each : list) count += std::max(static_cast<int>(each.positions.size()), 1);
  return count;
}

Tile storageOf(const Enclosure& enclosure) { return enclosure.storage; }
Tile storageOf(const Candidate& candidate) { return candidate.enclosure.storage; }

/// Whether an entry with this storage and cost would get a place in `list`.
template <class Entry>
bool earnsPlace(const std::vector<Entry>& list, int most, int spacing, Tile storage, int cost) {
  const auto beatsIt = [&](const Entry& other) {
    return other.cost < cost && range(storageOf(other), storage) <= spacing;
  };
  return cost < kNoFitCost && (std::ssize(list) < most || cost <= list.back().cost) &&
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

void offer(std::vector<Enclosure>& enclosures, const Enclosure& enclosure) {
  if (earnsPlace(enclosures, OptimizerState::kMostEnclosures, kEnclosureSpacing, enclosure.storage,
                 enclosure.cost)) {
    insert(enclosures, OptimizerState::kMostEnclosures, kEnclosureSpacing, enclosure);
  }
}

/// A rank that favours the best, and more so as the task goes on.
int drawRank(int size, const Assignment& assignment, Random& random) {
  const int width = 1 + (size - 1) * (assignment.count - assignment.index) / assignment.count;
  const int first = random.below(width);
  return std::min(first, random.below(width));
}

}  // namespace

bool Optimizer::done() const {
  return state.best ? state.unit >= context.options.effort : state.trials == kTrialCount;
}

bool Optimizer::laysOutNext() const {
  const Task task = nextAssignment().task;
  return task != Task::kScreen && task != Task::kRefine;
}

Assignment Optimizer::nextAssignment() const {
  return assignmentOf(context.options.effort, state.unit, state.best.has_value());
}

void Optimizer::advance() {
  if (done()) return;
  if (!state.best && state.unit >= context.options.effort + kRescueUnits)
    return runTrial(context, state);
  const Assignment assignment = nextAssignment();
  Random random(std::uint64_t{context.options.seed} << 32 | static_cast<unsigned>(state.unit++));
  if (assignment.startsRound) {
    state.enclosures.clear();
    state.candidates.clear();
  }
  if (assignment.startsFinal && state.best) state.candidates.assign(1, *state.best);

  if (assignment.task == Task::kScreen || state.enclosures.empty()) return screen(random);
  if (assignment.task == Task::kRefine) return refine(assignment, random);
  if (assignment.task == Task::kLayOut) {
    const int limit = estimateLimit();
    const auto promising = static_cast<int>(std::ranges::count_if(
        state.enclosures, [limit](const Enclosure& one) { return one.cost < limit; }));
    return layOutEnclosure(assignment.index % std::clamp(promising, 1, kEnclosuresLaidOut), random);
  }
  if (state.candidates.empty()) return rescue(random);
  improve(assignment, random);
}

void Optimizer::screen(Random& random) {
  for (int cut = 0; cut < cutsPerUnit(context.options); ++cut)
    offer(state.enclosures, sampleEnclosure(context, random));
}

void Optimizer::refine(const Assignment& assignment, Random& random) {
  for (int cut = 0; cut < cutsPerUnit(context.options); ++cut) {
    const int rank = drawRank(static_cast<int>(state.enclosures.size()), assignment, random);
    offer(state.enclosures, reshapeEnclosure(context, state.enclosures[rank], random));
  }
}

void Optimizer::layOutEnclosure(int rank, Random& random) {
  const auto enclosure = state.enclosures.begin() + rank % std::ssize(state.enclosures);
  if (attempt(
          {.enclosure = *enclosure,
           .seed = random.next(),
           .polish = kFirstPolish,
           .givenUp = state.unit > kUnitsToFirstPlan ? someToGiveUp(context, random) : Bitboard()}))
    return;
  Enclosure failed = *enclosure;
  failed.cost = std::min(failed.cost + kFailureCost, kNoFitCost - 1);
  insert(state.enclosures, OptimizerState::kMostEnclosures, kEnclosureSpacing, failed);
}

void Optimizer::improve(const Assignment& assignment, Random& random) {
  // A layout far above its estimate has the most to gain, until the time to gain it runs out.
  const int gain = kExpectedGain * (assignment.count - assignment.index) / assignment.count;
  std::vector<const Candidate*> ranked;
  for (const Candidate& candidate : state.candidates) {
    if (ranked.empty() || candidate.enclosure.cost < estimateLimit()) ranked.push_back(&candidate);
  }
  sortBy(ranked, [gain](const Candidate* candidate) {
    return candidate->cost - (candidate->cost - candidate->enclosure.cost) / 100 * gain;
  });
  const Candidate parent = *ranked[drawRank(static_cast<int>(ranked.size()), assignment, random)];
  LayoutSpec spec = vary(context, parent, random);
  for (int draws = 1; draws < kMoveDraws && spec.enclosure.cost >= estimateLimit(); ++draws)
    spec = vary(context, parent, random);
  attempt(spec);
}

int Optimizer::estimateLimit() const {
  int leastExcess = kNoFitCost;
  for (const Candidate& candidate : state.candidates)
    leastExcess = std::min(leastExcess, candidate.cost - candidate.enclosure.cost);
  if (state.candidates.empty()) return kNoFitCost;
  return state.candidates.front().cost - leastExcess + std::abs(leastExcess) / 100 * kExcessMargin +
         1;
}

void Optimizer::rescue(Random& random) {
  if (random.chance(kRetryShare)) return layOutEnclosure(random.geometric(), random);
  const Enclosure& known = state.enclosures[random.geometric() % state.enclosures.size()];
  const Tile storage = random.coin() ? known.storage : anyOf(context.storageTiles, random);
  const Bitboard area =
      growUntil(Bitboard::around(storage, 0), context.enclosable, context.plots,
                context.coreCount * random.between(kLeastRescueArea, kMostRescueArea));
  const Enclosure enclosure =
      enclosureAround(context, storage, area, Fit::kRoomy, random, random.below(kMostRescueMoves));
  attempt({.enclosure = enclosure,
           .seed = random.next(),
           .isRescue = true,
           .polish = kRescuePolish,
           .givenUp = someToGiveUp(context, random)});
}

bool Optimizer::attempt(LayoutSpec spec) {
  if (spec.enclosure.cost == kNoFitCost) return false;
  if (state.unit <= context.options.effort) {
    spec.polish =
        spec.polish * std::min(context.options.effort, kFullPolishEffort) / kFullPolishEffort;
  }
  Draft draft(context, spec);
  const int stages = runStages(draft);
  if (stages >= state.farthestStage) {
    state.farthestStage = stages;
    state.stuck = draft.stuck;
  }
  if (stages < kStageCount) return false;

  const Layout& layout = draft.layout;
  const Fortified fortified = fortify(context.room, layout, context.options);
  const Bitboard parked = layout.alwaysParked(context.room);
  const Base base(context.room, fortified.structures, fortified.defense, parked);
  const Figures figures = figuresOf(base);
  if (figures.haul == Figures::kNoWay) return false;
  int cost = context.weights.costOf(base, figures) + draft.penalties +
             context.remoteLossAt(layout.storage) - context.savingOn(draft.defense.guarding);
  if (context.reuse.any())
    cost += context.reuse.lossIn(
        fortified.structures,
        areTowersWeak(fortified.structures[Structure::kTower], fortified.defense));
  const auto isWorthKeeping = [&] {
    return earnsPlace(state.candidates, OptimizerState::kMostCandidates, kCandidateSpacing,
                      spec.enclosure.storage, cost);
  };
  if (!isWorthKeeping()) return true;

  const std::vector<Finding> hazards = hazardsOf(base, {parked | layout.fillers, layout.upgraders});
  cost += kHazardCost * static_cast<int>(hazards.size()) + kHazardTileCost * tilesOf(hazards);
  if (!isWorthKeeping()) return true;

  const Findings found = judgePlan(
      context.room, finishPlan(context.room, layout, context.options, fortified), context.options);
  if (!found.faults.empty()) {
    if (!state.best && (!state.nearMiss || tilesOf(found.faults) < state.nearMiss->cost))
      state.nearMiss = {spec.enclosure, draft.layout, tilesOf(found.faults)};
    return false;
  }
  cost += kConcessionCost * static_cast<int>(found.concessions.size()) +
          kConcededTileCost * tilesOf(found.concessions);
  if (!isWorthKeeping()) return true;

  state.nearMiss.reset();
  const Candidate candidate{spec.enclosure, draft.layout, cost};
  insert(state.candidates, OptimizerState::kMostCandidates, kCandidateSpacing, candidate);
  if (!state.best || cost < state.best->cost) {
    state.best = candidate;
    ++state.revision;
  }
  return true;
}

}  // namespace bastion
