#include <emscripten/bind.h>

#include "exchange.hpp"
#include "search/distance_map.hpp"
#include "search/distance_transform.hpp"

namespace bastion::bindings {
namespace {

template <class Value>
Address replyWithValues(const Result<std::vector<Value>>& result) {
  if (!result) return Reply::failure(result.error());
  return Reply().add(sizeof(Value)).addBytes(std::as_bytes(std::span(*result))).address();
}

/// Replies with the bytes in a value, and a value for each tile.
Address transform(int width, int height, Address walls, Address brokenLinks, bool isManhattan) {
  const Board board = boardAt(width, height, kDirectionCount, walls, brokenLinks);
  const Metric metric = isManhattan ? Metric::kManhattan : Metric::kChebyshev;
  return std::max(width, height) <= kLongestSideForBytes
             ? replyWithValues(distanceTransform<std::uint8_t>(board, metric))
             : replyWithValues(distanceTransform<std::uint16_t>(board, metric));
}

/// With `targets`, replies with a path. Else it replies as `transform` does, with the distances or
/// the directions back.
Address search(int width, int height, int neighbors, Address walls, Address brokenLinks,
               Address origins, Address costs, Address targets, int range, bool wantsDirections) {
  const Board board = boardAt(width, height, neighbors, walls, brokenLinks);
  const MaskView originMask = maskAt(origins, board.size);
  const MaskView costMask = maskAt(costs, board.size);
  if (targets == 0) {
    return wantsDirections ? replyWithValues(directionsBack(board, originMask, costMask))
                           : replyWithValues(distanceMap(board, originMask, costMask));
  }
  const auto path = findPath(board, originMask, maskAt(targets, board.size), range, costMask);
  return path ? Reply().add(*path).address() : Reply::failure(path.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::function("transform", &transform);
  emscripten::function("search", &search);
}

}  // namespace bastion::bindings
