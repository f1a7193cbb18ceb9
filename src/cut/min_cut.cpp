#include "cut/min_cut.hpp"

#include <optional>

#include "cut/general_cut.hpp"
#include "cut/room_cut.hpp"
#include "cut/terminals.hpp"

namespace bastion {
namespace {

std::optional<Error> checkArguments(const Board& board, MaskView center,
                                    const CutOptions& options) {
  if (auto error = checkBoard(board, {center, options.weights, options.exits})) return error;
  if (center.empty()) return invalidInput("the center's mask is empty");
  if (options.padding < 0) return invalidInput("padding must be 0 or more");
  for (const Reward& reward : options.rewards) {
    const auto isOffGrid = [&](int tile) { return tile < 0 || tile >= board.size.tileCount(); };
    if (reward.worth < 0 || std::any_of(reward.tiles.begin(), reward.tiles.end(), isOffGrid))
      return invalidInput("a reward needs tiles of the grid and a worth of 0 or more");
  }
  return std::nullopt;
}

/// The cut by a bit-parallel engine, or none for an error or a case that needs the general engine.
std::optional<Bitboard> roomCut(const Board& board, MaskView centerMask,
                                const CutOptions& options) {
  if (options.engine == CutEngine::kGeneral || !board.isPlainRoom() || !options.rewards.empty()) {
    return std::nullopt;
  }
  return (options.weights.empty() ? unitRoomCut : weightedRoomCut)(board.walls, centerMask,
                                                                   options);
}

std::vector<Position> positionsOf(Size size, MaskView mask) {
  std::vector<Position> positions;
  for (int tile = 0; tile < size.tileCount(); ++tile) {
    if (mask[tile] != 0) positions.push_back(size.positionOf(tile));
  }
  return positions;
}

/// For each exposed tile and each tile beside one, the next tile on a shortest way to an exit.
std::vector<int> waysOut(const Links& links, const Terminals& terminals) {
  std::vector<int> next(terminals.exits.size(), -1);
  std::vector<int> queue;
  for (int tile = 0; tile < std::ssize(next); ++tile) {
    if (terminals.exits[tile] != 0) queue.push_back(next[tile] = tile);
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int tile = queue[head];
    links.forEachNeighbor(tile, [&](int neighbor) {
      if (next[neighbor] >= 0) return;
      next[neighbor] = tile;
      if (terminals.exposed[neighbor] != 0) queue.push_back(neighbor);
    });
  }
  return next;
}

/// Lengthens each route of the flow to an exit at one end, and into the core at the other.
std::vector<std::vector<Position>> attackPaths(Size size, const Links& links,
                                               const Terminals& terminals,
                                               const std::vector<std::vector<int>>& routes) {
  const std::vector<int> wayOut = waysOut(links, terminals);
  std::vector<std::vector<Position>> paths(routes.size());
  for (std::size_t index = 0; index < routes.size(); ++index) {
    const std::vector<int>& route = routes[index];
    std::vector<Position>& path = paths[index];
    for (int tile = route.front(); wayOut[tile] != tile;) {
      tile = wayOut[tile];
      path.push_back(size.positionOf(tile));
    }
    std::reverse(path.begin(), path.end());
    for (const int tile : route) path.push_back(size.positionOf(tile));
    int target = -1;
    links.forEachNeighbor(route.back(), [&](int tile) {
      if (terminals.core[tile] != 0) target = tile;
    });
    if (target >= 0) path.push_back(size.positionOf(target));
  }
  return paths;
}

}  // namespace

Result<std::vector<Position>> minCutWall(const Board& board, MaskView center,
                                         const CutOptions& options) {
  if (auto error = checkArguments(board, center, options)) return *error;
  if (const auto cut = roomCut(board, center, options)) return cut->positions();
  const Links links(board);
  const auto terminals = findTerminals(board, links, center, options);
  if (!terminals) return terminals.error();
  return positionsOf(board.size, generalCut(board, links, *terminals, options, false).tiles);
}

Result<CutExplanation> explainCut(const Board& board, MaskView center, const CutOptions& options) {
  if (auto error = checkArguments(board, center, options)) return *error;
  const Links links(board);
  const auto terminals = findTerminals(board, links, center, options);
  if (!terminals) return terminals.error();
  const GeneralCut cut = generalCut(board, links, *terminals, options, true);
  const Mask outside = floodUpTo(links, terminals->exits, cut.tiles);

  CutExplanation explanation;
  explanation.flow = cut.flow;
  explanation.paths = attackPaths(board.size, links, *terminals, cut.routes);
  for (int tile = 0; tile < board.size.tileCount(); ++tile) {
    if (board.isWall(tile)) continue;
    if (cut.tiles[tile] != 0) explanation.cost += terminals->weights[tile];
    auto& list = cut.tiles[tile] != 0 ? explanation.walls
                 : outside[tile] != 0 ? explanation.outside
                                      : explanation.inside;
    list.push_back(board.size.positionOf(tile));
  }
  return explanation;
}

}  // namespace bastion
