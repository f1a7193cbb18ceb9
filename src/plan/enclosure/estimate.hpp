#pragma once

#include "plan/enclosure/survey.hpp"

namespace bastion {

/// What a base behind a given cut would cost, from counts of tiles alone. It takes a hundredth of
/// the time of a layout.
class Estimate {
 public:
  Estimate(const Survey& survey, const Defense& defense);

  int costAt(Tile storage) const;

 private:
  int salvageCost(Tile storage) const;
  int bunkerCost(Tile storage) const;
  int rallyCost(Tile storage) const;
  int towerCost(const Bitboard& base) const;

  const Survey& survey_;
  Bitboard inside_;
  /// The plots that attackers cannot shoot at.
  Bitboard safe_;
  /// The bounds of the attack spots.
  Region siege_ = Region::none();
  /// What does not depend on the storage.
  int fixedCost_ = 0;
};

}  // namespace bastion
