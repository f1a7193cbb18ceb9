#pragma once

#include <span>
#include <vector>

#include "running/fill_graph.hpp"

namespace bastion {

/// One transfer that a tour must make.
struct Delivery {
  Tile target = kNoTile;
  int energy = 0;
  /// The stops beside the target, of which there is at least one.
  std::vector<Stop> stops = {};
};

struct Visit {
  /// In place of a delivery's index: the filler takes a new load.
  static constexpr std::int16_t kWithdrawal = -1;

  std::int16_t delivery = kWithdrawal;
  Stop stop = 0;

  bool withdraws() const { return delivery == kWithdrawal; }
};

/// Trips in a row, each a withdrawal and then its deliveries. The last does not return.
using Tour = std::vector<Visit>;

/// The quickest tour found in `rounds` tries, in which no trip carries more than `capacity`. No
/// delivery may be larger than that.
Tour findTour(const FillGraph& graph, std::span<const Delivery> deliveries, int capacity,
              int rounds);

}  // namespace bastion
