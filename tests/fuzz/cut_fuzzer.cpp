// A cut must seal by the plain rules, weigh as much as its flow, and be the same from both engines.
// On grids that are small enough it must also equal brute force.

#include "cut/min_cut.hpp"
#include "require.hpp"
#include "support/cut_rules.hpp"
#include "support/dice.hpp"

namespace bastion::testing {
namespace {

constexpr std::size_t kMostForBruteForce = 10;

Scene sceneFrom(Dice& dice) {
  Scene scene;
  if (!dice.chance(15)) scene.size = {dice.between(1, 12), dice.between(1, 12)};
  scene.neighbors = dice.chance(25) ? Neighbors::kFour : Neighbors::kEight;
  const int density = dice.between(0, 60);
  const int closed = dice.between(0, 100);
  auto random = dice.fork();
  scene.walls = sampleMask(scene.size, [&](Position at) {
    return random.chance(isOnBorder(scene.size, at) ? closed : density);
  });
  scene.center.resize(scene.size.tileCount());
  const auto anyTile = [&] { return dice.between(0, scene.size.tileCount() - 1); };
  for (int count = dice.between(1, 6); count > 0; --count) scene.center[anyTile()] = 1;
  for (int count = dice.between(0, 20); count > 0; --count)
    scene.walls[anyTile()] ^= dice.between(1, 3);
  return scene;
}

void checkCut(const Scene& scene, CutOptions options) {
  const auto cut = minCutWall(scene.board(), scene.center, options);
  options.engine = CutEngine::kGeneral;
  const auto proof = explainCut(scene.board(), scene.center, options);
  require(cut.ok() == proof.ok(),
          "the engines disagree on whether there is a cut\n" + scene.draw());
  const CutRules rules(scene, options);
  if (!cut) {
    const bool isUnsealable = cut.error().code == ErrorCode::kUnsealable;
    require(!isUnsealable || !rules.judge(rules.buildable()).seals,
            "a cut exists\n" + scene.draw());
    return;
  }
  const std::string picture = scene.draw(*cut);
  const WallOutcome outcome = rules.judge(*cut);
  require(*cut == proof->walls, "the engines disagree\n" + picture);
  require(outcome.seals, "it leaks\n" + picture);
  for (const Position wall : *cut)
    require(rules.isBuildable(wall), "a wall cannot be built\n" + picture);
  require(!options.rewards.empty() || outcome.cost == proof->flow,
          "flow and cut differ\n" + picture);
  if (rules.buildable().size() <= kMostForBruteForce) {
    require(outcome.net == rules.judge(rules.bruteForce().value_or(*cut)).net,
            "it is not least\n" + picture);
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Dice dice(0, {data, size});
  const Scene scene = sceneFrom(dice);
  auto random = dice.fork();
  Mask weights(dice.chance(50) ? scene.walls.size() : 0);
  const int heaviest = dice.between(1, 254);
  for (auto& weight : weights)
    weight = random.chance(5) ? kUnbuildable : random.between(0, heaviest);
  Mask exits(dice.chance(20) ? scene.walls.size() : 0);
  for (auto& exit : exits) exit = random.chance(4) ? 1 : 0;
  std::vector<int> tiles(dice.chance(30) ? dice.between(1, 6) : 0);
  for (int& tile : tiles) tile = dice.between(0, scene.size.tileCount() - 1);
  std::vector<Reward> rewards;
  for (std::size_t first = 0; first < tiles.size(); first += 2) {
    rewards.push_back({std::span(tiles).subspan(first), dice.between(0, 3 * heaviest)});
  }
  checkCut(scene, {.weights = weights,
                   .rewards = rewards,
                   .padding = dice.chance(25) ? dice.between(1, 3) : 0,
                   .closestTo = dice.chance(30) ? ClosestTo::kExits : ClosestTo::kCenter,
                   .exits = exits});
  return 0;
}

}  // namespace bastion::testing
