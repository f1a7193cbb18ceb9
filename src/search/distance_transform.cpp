// Distances along rows first, by doubling, then one sweep down and one up. Each step works on whole
// vectors, since none reads its own row.
//
// The grid is one flat line, with zeros before and after it. A step that wraps from one row to the
// next does no harm: it crosses the border, which is at least as near as what lies beyond.

#include "search/distance_transform.hpp"

#include "grid/simd.hpp"

namespace bastion {
namespace {

using simd::load;
using simd::min;
using simd::store;

template <class Value>
class Transform {
 public:
  explicit Transform(Size size)
      : size_(size),
        far_((std::min(size.width, size.height) + 1) / 2),
        margin_(size.width + 1 + kLanes),
        storage_(2 * size.tileCount() + 3 * margin_),
        values_(storage_.data() + margin_),
        spare_(values_ + size.tileCount() + margin_) {}

  std::vector<Value> run(const Board& board, Metric metric) {
    seed(board, metric);
    for (int shift = 1; shift < far_; shift *= 2) spreadAlongRows(shift);
    const int sideways = metric == Metric::kChebyshev ? 1 : 0;
    // In a narrow grid vectors overlap, so that each tile is last written after the row before it.
    const int step = std::clamp(size_.width - 1, 1, kLanes);
    for (int tile = 0; tile < size_.tileCount(); tile += step) {
      takeFromRow(tile, -size_.width, sideways);
    }
    for (int end = size_.tileCount(); end > 0; end -= step) {
      takeFromRow(end - kLanes, size_.width, sideways);
    }
    return {values_, values_ + size_.tileCount()};
  }

 private:
  using Vector = typename simd::VectorOf<Value>::Type;
  static constexpr int kLanes = sizeof(Vector) / sizeof(Value);

  void seed(const Board& board, Metric metric) {
    const std::uint8_t* walls = board.walls.data();
    Value* values = values_;
    const int tileCount = size_.tileCount();
    const auto far = static_cast<Value>(far_);
    for (int tile = 0; tile < tileCount; ++tile)
      values[tile] = (walls[tile] & kWallBit) != 0 ? 0 : far;
    const auto touchWall = [values](int tile) { values[tile] = std::min<Value>(values[tile], 1); };
    for (int first = 0; first < tileCount; first += size_.width) {
      touchWall(first);
      touchWall(first + size_.width - 1);
    }
    const auto steps = metric == Metric::kChebyshev ? Neighbors::kEight : Neighbors::kFour;
    for (int tile = 0; tile < std::ssize(board.brokenLinks); ++tile) {
      if ((board.brokenLinks[tile] & static_cast<unsigned>(steps)) != 0) touchWall(tile);
    }
  }

  void spreadAlongRows(int shift) {
    const Value* from = values_;
    Value* to = spare_;
    for (int tile = 0, end = size_.tileCount(); tile < end; tile += kLanes) {
      const Vector beside =
          min(load<Vector>(from + tile - shift), load<Vector>(from + tile + shift));
      store(to + tile, min(load<Vector>(from + tile), beside + static_cast<Value>(shift)));
    }
    std::swap(values_, spare_);
  }

  void takeFromRow(int tile, int rowOffset, int sideways) {
    Value* here = values_ + tile;
    const Value* row = here + rowOffset;
    const Vector nearest =
        min(load<Vector>(row), min(load<Vector>(row - sideways), load<Vector>(row + sideways)));
    store(here, min(load<Vector>(here), nearest + 1));
  }

  Size size_;
  /// No tile is further than this from the border.
  int far_;
  int margin_;
  std::vector<Value> storage_;
  Value* values_;
  Value* spare_;
};

}  // namespace

template <class Value>
Result<std::vector<Value>> distanceTransform(const Board& board, Metric metric) {
  if (auto error = checkBoard(board)) return *error;
  if (sizeof(Value) == 1 && std::max(board.size.width, board.size.height) > kLongestSideForBytes) {
    return Error{ErrorCode::kTooLarge, "the grid's distances need 16 bits"};
  }
  return Transform<Value>(board.size).run(board, metric);
}

template Result<std::vector<std::uint8_t>> distanceTransform(const Board&, Metric);
template Result<std::vector<std::uint16_t>> distanceTransform(const Board&, Metric);

}  // namespace bastion
