#include "plan/judge/chokes.hpp"

#include <gtest/gtest.h>

#include "grid/random.hpp"

namespace bastion::testing {
namespace {

TEST(Chokes, ShutsOffWhatAFloodWithoutTheTileMisses) {
  Random random(1);
  int chokingTiles = 0;
  for (int round = 0; round < 60; ++round) {
    const Tile middle = tileAt({25, 25});
    Bitboard passable;
    Bitboard served;
    for (const Tile tile : Bitboard::around(middle, 7)) {
      if (tile != middle) (random.chance(45) ? passable : served).add(tile);
    }
    const Bitboard loadingTiles = Bitboard::around(middle, 1) & passable;
    const auto inReach = [&](const Bitboard& open) {
      return ((loadingTiles & open).flood(open).dilate() & served).count();
    };
    const Chokes chokes(loadingTiles, passable, served);
    int most = 0;
    for (const Tile tile : passable) {
      const int expected = inReach(passable) - inReach(passable - Bitboard::around(tile, 0));
      ASSERT_EQ(chokes.shutOffBy(tile), expected) << "round " << round;
      chokingTiles += expected > 0 ? 1 : 0;
      most = std::max(most, expected);
    }
    EXPECT_EQ(chokes.shutOffBy(chokes.worstOf(passable)), most);
  }
  EXPECT_GT(chokingTiles, 500);
}

}  // namespace
}  // namespace bastion::testing
