#pragma once

#include "plan/layout/draft.hpp"
#include "plan/search/schedule.hpp"
#include "plan/search/state.hpp"

namespace bastion {

/// Screens sites by their cuts, lays out the best, and improves the best layouts by local moves.
class Search {
 public:
  Search(const Room& room, const PlanOptions& options) : survey(room, options) {}

  void advance();
  bool done() const;

  Survey survey;
  SearchState state;

 private:
  void screen(Random& random);
  void refine(const Assignment& assignment, Random& random);
  void layOutSite(int rank, Random& random);
  void improve(const Assignment& assignment, Random& random);
  void rescue(Random& random);

  /// Lays out a recipe and keeps it if it is among the best. False if it does not fit.
  bool attempt(Recipe recipe);
};

}  // namespace bastion
