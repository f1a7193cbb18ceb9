#include "record.hpp"
#include "search/distance_map.hpp"
#include "search/distance_transform.hpp"

namespace bastion::bindings {

template <>
struct Wire<std::vector<Distance>> {
  using Type = TileValues;
  static TileValues out(const std::vector<Distance>& list) { return copyToTileValues(list); }
};

namespace {

template <class Value>
Outcome<TileValues> outcomeOf(const Result<std::vector<Value>>& values) {
  return values ? Result(copyToTileValues(*values)) : values.error();
}

Outcome<TileValues> transform(const Board& board, Metric metric) {
  return std::max(board.size.width, board.size.height) <= kLongestSideForBytes
             ? outcomeOf(distanceTransform<std::uint8_t>(board, metric))
             : outcomeOf(distanceTransform<std::uint16_t>(board, metric));
}

Outcome<TileValues> steps(const Board& board, Bytes origins) {
  return outcomeOf(distanceMap(board, origins.elements()));
}

Outcome<Walks> walks(const Board& board, Bytes origins, Bytes costs) {
  return cheapestWalks(board, origins.elements(), costs.elements());
}

Outcome<std::vector<Position>> path(const Board& board, Bytes origins, Bytes targets, int range,
                                    Bytes costs) {
  return findPath(board, origins.elements(), targets.elements(), range, costs.elements());
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::enum_<Metric>("Metric")
      .value("chebyshev", Metric::kChebyshev)
      .value("manhattan", Metric::kManhattan);
  Record<Walks>("Walks")
      .member<&Walks::distances>("distances")
      .member<&Walks::directions>("directions");
  declareBlock<TileValue>(R"(Block<"TileValue">)");
  declareOutcome<Walks>("WalksOutcome");
  declareOutcome<TileValues>("TileValuesOutcome");

  declareFunction("distanceTransform(board, metric)", &transform);
  declareFunction("countSteps(board, origins)", &steps);
  declareFunction("cheapestWalks(board, origins, costs)", &walks);
  declareFunction("findPath(board, origins, targets, range, costs)", &path);
}

}  // namespace bastion::bindings
