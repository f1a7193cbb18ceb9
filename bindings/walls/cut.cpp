#include <emscripten/bind.h>

#include "cut/min_cut.hpp"
#include "exchange.hpp"

namespace bastion::bindings {
namespace {

/// Reads their count, then for each its worth, the count of its tiles, and those tiles.
std::vector<Reward> rewardsAt(Address address) {
  if (address == 0) return {};
  const int* word = pointerTo<int>(address);
  std::vector<Reward> rewards(*word++);
  for (Reward& reward : rewards) {
    reward = {{word + 2, static_cast<std::size_t>(word[1])}, word[0]};
    word += 2 + word[1];
  }
  return rewards;
}

/// Replies with the walls. With `explain`, the cost, inside, outside and paths follow them.
Address cut(int width, int height, int neighbors, Address walls, Address brokenLinks,
            Address center, Address weights, Address exits, Address rewardList, int padding,
            bool closestToExits, bool wallsOnCenter, bool explain) {
  const Board board = boardAt(width, height, neighbors, walls, brokenLinks);
  const std::vector<Reward> rewards = rewardsAt(rewardList);
  const CutOptions options{
      .weights = maskAt(weights, board.size),
      .rewards = rewards,
      .padding = padding,
      .closestTo = closestToExits ? ClosestTo::kExits : ClosestTo::kCenter,
      .exits = maskAt(exits, board.size),
      .wallsOnCenter = wallsOnCenter,
  };
  if (!explain) {
    const auto result = minCutWall(board, maskAt(center, board.size), options);
    return result ? Reply().add(*result).address() : Reply::failure(result.error());
  }
  const auto result = explainCut(board, maskAt(center, board.size), options);
  if (!result) return Reply::failure(result.error());
  Reply reply;
  reply.add(result->walls).add(result->cost).add(result->inside).add(result->outside);
  reply.add(static_cast<int>(result->paths.size()));
  for (const auto& path : result->paths) reply.add(path);
  return reply.address();
}

}  // namespace

EMSCRIPTEN_BINDINGS(cut) { emscripten::function("cut", &cut); }

}  // namespace bastion::bindings
