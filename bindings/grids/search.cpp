#include "record.hpp"
#include "search/distance_map.hpp"
#include "search/distance_transform.hpp"

namespace bastion::bindings {
namespace {

/// A block with a value for each tile. Its length tells how wide a value is.
template <class Value>
Outcome<Address> fieldOf(const Result<std::vector<Value>>& values) {
  return values ? Result(copyToBlock(*values)) : values.error();
}

Outcome<Address> transform(const Board& board, Metric metric) {
  return std::max(board.size.width, board.size.height) <= kLongestSideForBytes
             ? fieldOf(distanceTransform<std::uint8_t>(board, metric))
             : fieldOf(distanceTransform<std::uint16_t>(board, metric));
}

Outcome<Address> steps(const Board& board, Address origins) {
  return fieldOf(distanceMap(board, bytesAt(origins)));
}

Outcome<Walks> walks(const Board& board, Address origins, Address costs) {
  return cheapestWalks(board, bytesAt(origins), bytesAt(costs));
}

Outcome<std::vector<Position>> path(const Board& board, Address origins, Address targets, int range,
                                    Address costs) {
  return findPath(board, bytesAt(origins), bytesAt(targets), range, bytesAt(costs));
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::enum_<Metric>("Metric")
      .value("chebyshev", Metric::kChebyshev)
      .value("manhattan", Metric::kManhattan);
  Record<Walks>("Walks")
      .member<&Walks::distances>("distances")
      .member<&Walks::directions>("directions");
  declareOutcome<Walks>("WalksOutcome");
  declareOutcome<Address>("FieldOutcome");

  declareFunction("distanceTransform(board, metric)", &transform);
  declareFunction("countSteps(board, origins)", &steps);
  declareFunction("cheapestWalks(board, origins, costs)", &walks);
  declareFunction("findPath(board, origins, targets, range, costs)", &path);
}

}  // namespace bastion::bindings
