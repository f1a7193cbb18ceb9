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

Verdict judgePlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  const Inspection base(room, plan, options);
  Findings findings;
  for (const Rule& rule : kRules) {
    findings.rule = rule.name;
    rule.check(base, findings);
  }
  return {std::move(findings.faults), std::move(findings.concessions)};
}

std::vector<Fault> checkPlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  return judgePlan(room, plan, settled(room, options)).faults;
}

std::vector<Fault> reviewPlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  std::vector<Fault> advice = judgePlan(room, plan, settled(room, options)).concessions;
  const Structures structures = structuresOf(plan);
  const Defense defense = defenseOf(room, structures, options);
  const Bitboard parked = parkedIn(plan);
  const Crew crew{parked | boardOf(plan.spots.fillers), boardOf(plan.spots.upgraders)};
  for (Fault& hazard : hazardsOf({room, structures, defense, parked}, crew))
    advice.push_back(std::move(hazard));
  return advice;
}

Figures scorePlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  const Structures structures = structuresOf(plan);
  return figuresOf({room, structures, defenseOf(room, structures, options), parkedIn(plan)});
}

}  // namespace bastion
