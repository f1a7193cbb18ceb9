#pragma once

#include "plan/optimizer/schedule.hpp"
#include "plan/optimizer/state.hpp"
#include "plan/stages/draft.hpp"

namespace bastion {

/// Screens enclosures by their cuts, lays out the best, and improves those by local moves.
class Optimizer {
 public:
  Optimizer(const Room& room, const PlanOptions& options) : context(room, options) {}

  void advance();
  bool done() const;
  /// Whether the next unit lays a base out, and does not only cut.
  bool laysOutNext() const;

  PlanContext context;
  OptimizerState state;

 private:
  Assignment nextAssignment() const;
  void screen(Random& random);
  void refine(const Assignment& assignment, Random& random);
  void layOutEnclosure(int rank, Random& random);
  void improve(const Assignment& assignment, Random& random);
  void rescue(Random& random);
  /// From this estimate on, an enclosure is unlikely to give this round's best layout.
  int estimateLimit() const;

  /// Lays out `spec` and keeps it if it is among the best. False if it does not fit.
  bool attempt(LayoutSpec spec);
};

}  // namespace bastion
