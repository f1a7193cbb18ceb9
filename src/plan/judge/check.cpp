#include "plan/judge/check.hpp"

#include "plan/judge/hazards.hpp"
#include "plan/judge/inspection.hpp"
#include "plan/judge/measures.hpp"

namespace bastion {
namespace {

struct Rule {
  const char* name;
  void (*check)(const Inspection&, Findings&);
};

constexpr Rule kRules[] = {
    {"counts", checkCounts},       {"levels", checkLevels},
    {"growth", checkGrowth},       {"placement", checkPlacement},
    {"sealed", checkSealed},       {"defense", checkDefense},
    {"waste", checkWaste},         {"industry", checkIndustry},
    {"economy", checkEconomy},     {"access", checkAccess},
    {"spots", checkSpots},         {"keep", checkKeep},
    {"avoid", checkAvoid},         {"anchor", checkAnchor},
    {"enclose", checkEnclose},     {"nukeSpacing", checkNukeSpacing},
    {"exitRoads", checkExitRoads}, {"keyRamparts", checkKeyRamparts},
};

Bitboard parkedIn(const Plan& plan) { return boardOf(plan.spots.hub) | boardOf(plan.spots.miners); }

}  // namespace

void Findings::add(const char* message, const char* structure) {
  faults.push_back({rule, message, structure});
}

void Findings::addAt(const Bitboard& tiles, const char* message, const char* structure) {
  if (!tiles.any()) return;
  add(message, structure);
  faults.back().positions = tiles.positions();
}

void Findings::concedeAt(const Bitboard& tiles, const char* message, const char* structure) {
  if (tiles.any()) concessions.push_back({rule, message, structure, tiles.positions()});
}

void Findings::addUnless(const Bitboard& excused, const Bitboard& tiles, const char* message,
                         const char* structure) {
  if (!tiles.any()) return;
  addAt(tiles - excused, message, structure);
  concedeAt(tiles & excused, message, structure);
}

void Findings::addUnless(bool isExcused, const Bitboard& tiles, const char* message,
                         const char* structure) {
  addUnless(isExcused ? tiles : Bitboard(), tiles, message, structure);
}

Findings judgePlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  const Inspection base(room, plan, options);
  Findings findings;
  for (const Rule& rule : kRules) {
    findings.rule = rule.name;
    rule.check(base, findings);
  }
  return findings;
}

std::vector<Finding> checkPlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  return judgePlan(room, plan, normalized(room, options)).faults;
}

std::vector<Finding> reviewPlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  std::vector<Finding> advice = judgePlan(room, plan, normalized(room, options)).concessions;
  const Structures structures = structuresOf(plan);
  const Defense defense = defenseOf(room, structures, options);
  const Bitboard parked = parkedIn(plan);
  const ParkedCreeps creeps{parked | boardOf(plan.spots.fillers), boardOf(plan.spots.upgraders)};
  for (Finding& hazard : hazardsOf({room, structures, defense, parked}, creeps))
    advice.push_back(std::move(hazard));
  return advice;
}

Figures scorePlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  const Structures structures = structuresOf(plan);
  return figuresOf({room, structures, defenseOf(room, structures, options), parkedIn(plan)});
}

}  // namespace bastion
