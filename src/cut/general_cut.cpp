#include "cut/general_cut.hpp"

#include "cut/dinic.hpp"
#include "cut/split_graph.hpp"

namespace bastion {
namespace {

/// The residual cut: the tiles whose in-vertex is on the source's side, but not their out-vertex.
Mask rimOf(const Dinic& dinic, int tileCount) {
  Mask cut(tileCount);
  for (int tile = 0; tile < tileCount; ++tile) {
    cut[tile] = static_cast<int>(dinic.isOnSourceSide(SplitGraph::inVertex(tile))) &
                static_cast<int>(!dinic.isOnSourceSide(SplitGraph::outVertex(tile)));
  }
  return cut;
}

/// A free tile is on the rim even where no flow crosses it. It is needed only if the far side,
/// which starts at `farSeeds`, gets to it.
void dropNeedlessTiles(const Links& links, MaskView weights, MaskView farSeeds, Mask& cut) {
  bool hasFreeTiles = false;
  for (int tile = 0; tile < std::ssize(cut); ++tile) hasFreeTiles |= cut[tile] > weights[tile];
  if (!hasFreeTiles) return;
  const Mask touched = links.grow(floodUpTo(links, farSeeds, cut));
  for (int tile = 0; tile < std::ssize(cut); ++tile) cut[tile] &= touched[tile] | farSeeds[tile];
}

std::vector<Reward> rewardsInReach(std::span<const Reward> rewards, MaskView exposed) {
  std::vector<Reward> inReach;
  for (const Reward& reward : rewards) {
    const auto isExposed = [&](int tile) { return exposed[tile] != 0; };
    if (std::none_of(reward.tiles.begin(), reward.tiles.end(), isExposed))
      inReach.push_back(reward);
  }
  return inReach;
}

}  // namespace

Mask floodUpTo(const Links& links, MaskView seeds, MaskView cut) {
  Mask starts(cut.size());
  Mask passable(cut.size());
  for (int tile = 0; tile < std::ssize(cut); ++tile) {
    passable[tile] = cut[tile] ^ 1;
    starts[tile] = seeds[tile] & passable[tile];
  }
  return links.flood(starts, passable);
}

GeneralCut generalCut(const Board& board, const Links& links, const Terminals& terminals,
                      const CutOptions& options, bool wantsRoutes) {
  const int tileCount = board.size.tileCount();
  const Mask finals = links.grow(terminals.exposed);
  Mask removed(tileCount);
  for (int tile = 0; tile < tileCount; ++tile) {
    removed[tile] = (board.walls[tile] & kWallBit) | terminals.core[tile] | terminals.exposed[tile];
  }

  GeneralCut cut;
  Mask guarded = terminals.guarded;
  const bool hugsCenter = options.closestTo == ClosestTo::kCenter;
  const std::vector<Reward> rewards = rewardsInReach(options.rewards, terminals.exposed);
  {
    SplitGraph graph(links, {terminals.weights, removed, guarded, finals, rewards});
    Dinic dinic(graph);
    // The cut nearest to the center decides which rewards to take, since it forgoes one on a tie.
    for (int index = 0; index < std::ssize(rewards); ++index) {
      if (!dinic.isOnSourceSide(graph.rewardVertex(index))) continue;
      for (const int tile : rewards[index].tiles) guarded[tile] |= removed[tile] ^ 1;
    }
    if (!hugsCenter && rewards.empty()) dinic.widen();
    cut.flow = graph.flow();
    cut.tiles = rimOf(dinic, tileCount);
    if (wantsRoutes) cut.routes = graph.takeRoutes();
  }
  if (!hugsCenter && !rewards.empty()) {
    SplitGraph graph(links, {terminals.weights, removed, guarded, finals});
    Dinic dinic(graph);
    dinic.widen();
    cut.tiles = rimOf(dinic, tileCount);
  }
  dropNeedlessTiles(links, terminals.weights, hugsCenter ? terminals.exposed : guarded, cut.tiles);
  return cut;
}

}  // namespace bastion
