#include "plan/judge/check.hpp"

#include "plan/judge/inspection.hpp"
#include "plan/judge/measures.hpp"

namespace bastion {
namespace {

struct Rule {
  const char* name;
  void (*check)(const Inspection&, Findings&);
};

constexpr Rule kRules[] = {
    {"counts", checkCounts},   {"levels", checkLevels},
    {"growth", checkGrowth},   {"placement", checkPlacement},
    {"sealed", checkSealed},   {"defense", checkDefense},
    {"waste", checkWaste},     {"industry", checkIndustry},
    {"economy", checkEconomy}, {"access", checkAccess},
    {"spots", checkSpots},     {"keep", checkKeep},
    {"avoid", checkAvoid},     {"anchor", checkAnchor},
    {"enclose", checkEnclose}, {"nukeSpacing", checkNukeSpacing},
};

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
  return judgePlan(room, plan, settled(room, options)).concessions;
}

Figures scorePlan(const Room& room, const Plan& plan, const PlanOptions& options) {
  const Structures structures = structuresOf(plan);
  return figuresOf({room, structures, defenseOf(room, structures, options)});
}

}  // namespace bastion
