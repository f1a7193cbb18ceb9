#include "cut/min_cut.hpp"
#include "elements.hpp"
#include "record.hpp"

namespace bastion::bindings {

/// There may be a reward for every tile, so all come in one block.
template <>
struct Wire<std::span<const Reward>> {
  using Type = Block<RewardHeader>;
  static std::span<const Reward> in(Type given) {
    if (given.address == 0) return {};
    const std::span<int> words = Block<int>{given.address}.elements();
    const auto forEachReward = [words](auto visit) {
      for (std::size_t word = 0; word < words.size();) {
        const auto& header = reinterpret_cast<const RewardHeader&>(words[word]);
        word += sizeof header / sizeof(int);
        visit(Reward{words.subspan(word, header.tileCount), header.worth});
        word += header.tileCount;
      }
    };
    unsigned count = 0;
    forEachReward([&](Reward /*reward*/) { ++count; });
    const std::span rewards = Block<Reward>{borrowBlock(count * sizeof(Reward))}.elements();
    forEachReward([next = rewards.begin()](Reward reward) mutable { *next++ = reward; });
    return rewards;
  }
};

namespace {

Outcome<std::vector<Position>> cut(const Board& board, Bytes center, const CutOptions& options) {
  return minCutWall(board, center.elements(), options);
}

Outcome<CutExplanation> explain(const Board& board, Bytes center, const CutOptions& options) {
  return explainCut(board, center.elements(), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(cut) {
  emscripten::enum_<ClosestTo>("ClosestTo")
      .value("center", ClosestTo::kCenter)
      .value("exits", ClosestTo::kExits);
  declareBlock<RewardHeader>(R"(Block<"RewardHeader">)");
  Record<CutOptions>("CutOptions")
      .member<&CutOptions::weights>("weights")
      .member<&CutOptions::rewards>("rewards")
      .member<&CutOptions::padding>("padding")
      .member<&CutOptions::closestTo>("closestTo")
      .member<&CutOptions::exits>("exits")
      .member<&CutOptions::wallsOnCenter>("wallsOnCenter");
  emscripten::register_type<WireType<decltype(CutExplanation::paths)>>(R"(Block<"Position">[])");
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
