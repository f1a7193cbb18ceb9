#include "cut/min_cut.hpp"
#include "record.hpp"

namespace bastion::bindings {

/// There may be a reward for every tile, so they come as a block: their count, then for each its
/// worth, the count of its tiles, and those tiles.
template <>
struct Wire<std::span<const Reward>> {
  using Type = Address;
  static std::span<const Reward> in(Address address) {
    if (address == 0) return {};
    const int* word = blockAt<const int>(address).data();
    const auto rewards = blockAt<Reward>(borrowBlock(*word++ * sizeof(Reward)));
    for (Reward& reward : rewards) {
      reward = {{word + 2, static_cast<std::size_t>(word[1])}, word[0]};
      word += 2 + word[1];
    }
    return rewards;
  }
};

namespace {

Outcome<std::vector<Position>> cut(const Board& board, Address center, const CutOptions& options) {
  return minCutWall(board, bytesAt(center), options);
}

Outcome<CutExplanation> explain(const Board& board, Address center, const CutOptions& options) {
  return explainCut(board, bytesAt(center), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(cut) {
  emscripten::enum_<ClosestTo>("ClosestTo")
      .value("center", ClosestTo::kCenter)
      .value("exits", ClosestTo::kExits);
  Record<CutOptions>("CutOptions")
      .member<&CutOptions::weights>("weights")
      .member<&CutOptions::rewards>("rewards")
      .member<&CutOptions::padding>("padding")
      .member<&CutOptions::closestTo>("closestTo")
      .member<&CutOptions::exits>("exits")
      .member<&CutOptions::wallsOnCenter>("wallsOnCenter");
  emscripten::register_type<WireType<decltype(CutExplanation::paths)>>("Positions[]");
  Record<CutExplanation>("CutExplanation")
      .member<&CutExplanation::walls>("walls")
      .member<&CutExplanation::cost>("cost")
      .member<&CutExplanation::inside>("inside")
      .member<&CutExplanation::outside>("outside")
      .member<&CutExplanation::paths>("paths");
  declareOutcome<CutExplanation>("ExplanationOutcome");

  declareFunction("minCutWall(board, center, options)", &cut);
  declareFunction("explainCut(board, center, options)", &explain);
}

}  // namespace bastion::bindings
