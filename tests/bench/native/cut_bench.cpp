#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "cut/min_cut.hpp"
#include "support/fixture_rooms.hpp"

namespace bastion {
namespace {

using testing::FixtureRoom;
using testing::FixtureTile;

/// A center in here is far enough from every exit to be sealed.
constexpr Region kSealable{3, 3, 46, 46};
constexpr Region kSmallBase{20, 20, 29, 29};
constexpr Region kLargeBase{15, 15, 34, 34};

struct CutCase {
  Size size;
  Mask walls;
  Mask center;
};

bool isBesideLandmark(const FixtureRoom& room, Position at) {
  const auto isBeside = [at](FixtureTile tile) { return range(at, {tile.x, tile.y}) <= 1; };
  return isBeside(room.controller) ||
         std::any_of(room.sources.begin(), room.sources.end(), isBeside);
}

/// For each fixture room a small base, a large one, and a small one with outposts.
std::vector<CutCase> roomCases() {
  std::vector<CutCase> cases;
  for (const FixtureRoom& room : testing::loadFixtureRooms()) {
    const Mask walls = sampleMask({}, [&](Position at) { return room.isWall(at.x, at.y); });
    const auto add = [&](auto isCenter) {
      const Mask center = sampleMask({}, [&](Position at) {
        return isCenter(at) && kSealable.contains(at) && !room.isWall(at.x, at.y);
      });
      if (std::count(center.begin(), center.end(), 1) > 0) cases.push_back({{}, walls, center});
    };
    add([](Position at) { return kSmallBase.contains(at); });
    add([](Position at) { return kLargeBase.contains(at); });
    add([&](Position at) { return kSmallBase.contains(at) || isBesideLandmark(room, at); });
  }
  return cases;
}

/// Weights from 1 to 9, the same on every run.
Mask randomWeights(Size size) {
  std::mt19937 random(1);
  Mask weights(size.tileCount());
  for (std::uint8_t& weight : weights) weight = 1 + random() % 9;
  return weights;
}

/// An iteration is one cut. The cases take turns, so that the branch predictor learns none.
void timeCuts(benchmark::State& state, const std::vector<CutCase>& cases,
              const CutOptions& options) {
  std::size_t turn = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const CutCase& one = cases[turn++ % cases.size()];
    auto walls = minCutWall(Board{one.size, one.walls}, one.center, options);
    if (!walls) {
      state.SkipWithError(walls.error().message);
      break;
    }
    benchmark::DoNotOptimize(walls);
  }
}

void roomBitParallel(benchmark::State& state) { timeCuts(state, roomCases(), {}); }

void roomGeneral(benchmark::State& state) {
  timeCuts(state, roomCases(), {.engine = CutEngine::kGeneral});
}

void roomWeighted(benchmark::State& state) {
  const Mask weights = randomWeights({});
  timeCuts(state, roomCases(), {.weights = weights});
}

/// How the general engine scales: an open field with a base a fifth as wide.
void fieldWeighted(benchmark::State& state) {
  const int side = static_cast<int>(state.range(0));
  const Size size{side, side};
  const Position middle{side / 2, side / 2};
  const Mask center = sampleMask(size, [&](Position at) { return range(at, middle) <= side / 10; });
  const Mask weights = randomWeights(size);
  timeCuts(state, {{size, Mask(size.tileCount()), center}}, {.weights = weights});
}

BENCHMARK(roomBitParallel)->Unit(benchmark::kMicrosecond);
BENCHMARK(roomGeneral)->Unit(benchmark::kMicrosecond);
BENCHMARK(roomWeighted)->Unit(benchmark::kMicrosecond);
BENCHMARK(fieldWeighted)->RangeMultiplier(2)->Range(64, 512)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bastion
