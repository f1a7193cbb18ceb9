// Numbers are written seven bits to a byte, and a set of tiles as the gaps between them.

#include "plan/optimizer/state.hpp"

#include "plan/optimizer/blame.hpp"
#include "plan/stages/pipeline.hpp"

namespace bastion {
namespace {

class Writer {
 public:
  void number(const int& value, int /*most*/) {
    auto left = static_cast<unsigned>(value);
    for (; left >= 0x80; left >>= 7) bytes.push_back(left | 0x80);
    bytes.push_back(left);
  }
  void tile(const Tile& value) { number(value, kTileLimit); }
  void tiles(const Bitboard& board, const Bitboard& known = {}) {
    Tile last = kNoTile;
    for (const Tile next : board - known) number(next - std::exchange(last, next), kTileLimit);
    number(0, 0);
  }
  template <class Item>
  void length(const std::vector<Item>& list, int most) {
    number(static_cast<int>(list.size()), most);
  }
  void presence(const std::optional<Candidate>& candidate) { number(candidate ? 1 : 0, 1); }

  std::vector<std::uint8_t> bytes;
};

/// Reads what `Writer` wrote. After bad bytes it reads zeros, which every field allows.
class Reader {
 public:
  explicit Reader(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  bool readAll() const { return isSound_ && bytes_.empty(); }

  void number(int& value, int most) {
    std::uint64_t read = 0;
    bool goesOn = true;
    for (int shift = 0; goesOn && shift < 35 && !bytes_.empty();
         shift += 7, bytes_ = bytes_.subspan(1)) {
      read |= std::uint64_t{bytes_[0] & 0x7FU} << shift;
      goesOn = bytes_[0] >= 0x80;
    }
    isSound_ = isSound_ && !goesOn && read <= static_cast<std::uint64_t>(most);
    value = isSound_ ? static_cast<int>(read) : 0;
  }
  void tile(Tile& value) {
    number(value, kTileLimit);
    isSound_ = isSound_ && (value == kNoTile || Size{}.contains(positionOf(value)));
  }
  void tiles(Bitboard& board, const Bitboard& known = {}) {
    board = known;
    for (int at = kNoTile, gap = 0; number(gap, kTileLimit), gap != 0;) {
      at += gap;
      isSound_ = Size{}.contains(positionOf(at));
      if (isSound_) board.add(at);
    }
  }
  template <class Item>
  void length(std::vector<Item>& list, int most) {
    int count = 0;
    number(count, most);
    list.resize(count);
  }
  void presence(std::optional<Candidate>& candidate) {
    int isPresent = 0;
    number(isPresent, 1);
    if (isPresent != 0) candidate.emplace();
  }

 private:
  std::span<const std::uint8_t> bytes_;
  bool isSound_ = true;
};

/// The one description of the format, for a `Writer` or a `Reader`.
template <class Archive, class State>
void transfer(Archive& archive, State& state, const PlanContext& context) {
  const auto transferEnclosure = [&](auto& enclosure) {
    archive.tile(enclosure.storage);
    archive.tiles(enclosure.cut);
    archive.number(enclosure.cost, kNoFitCost);
  };
  const auto transferCandidate = [&](auto& candidate) {
    auto& layout = candidate.layout;
    transferEnclosure(candidate.enclosure);
    archive.number(candidate.cost, kNoFitCost);
    for (const Structure type : kStructures)
      archive.tiles(layout.structures[type], context.fixed[type]);
    for (auto* tile : {&layout.storage, &layout.hub, &layout.firstSpawn}) archive.tile(*tile);
    for (auto& miner : layout.miners) archive.tile(miner);
    for (auto& lab : layout.inputLabs) archive.tile(lab);
    archive.tiles(layout.upgraders);
    archive.tiles(layout.fillers);
  };
  archive.number(state.unit, 2 * kMostEffort);
  archive.number(state.revision, 4 * kMostEffort);
  archive.number(state.farthestStage, kStageCount);
  archive.tiles(state.stuck);
  archive.number(state.trials, kTrialCount);
  archive.number(state.optionAtFault, kMostSuspects);
  archive.length(state.enclosures, OptimizerState::kMostEnclosures);
  for (auto& enclosure : state.enclosures) transferEnclosure(enclosure);
  archive.length(state.candidates, OptimizerState::kMostCandidates);
  for (auto& candidate : state.candidates) transferCandidate(candidate);
  for (auto* candidate : {&state.best, &state.nearMiss}) {
    archive.presence(*candidate);
    if (*candidate) transferCandidate(**candidate);
  }
}

}  // namespace

std::vector<std::uint8_t> encodeState(const OptimizerState& state, const PlanContext& context) {
  Writer writer;
  transfer(writer, state, context);
  return writer.bytes;
}

std::optional<OptimizerState> decodeState(std::span<const std::uint8_t> bytes,
                                          const PlanContext& context) {
  Reader reader(bytes);
  OptimizerState state;
  transfer(reader, state, context);
  const auto hasStorageTile = [&](const Enclosure& enclosure) {
    return context.storageTiles.has(enclosure.storage);
  };
  const auto isWhole = [&](const Candidate& candidate) {
    const Layout& layout = candidate.layout;
    return hasStorageTile(candidate.enclosure) && layout.storage == candidate.enclosure.storage &&
           layout.hub != kNoTile && layout.firstSpawn != kNoTile;
  };
  if (!reader.readAll() ||
      !std::all_of(state.enclosures.begin(), state.enclosures.end(), hasStorageTile) ||
      !std::all_of(state.candidates.begin(), state.candidates.end(), isWhole) ||
      (state.best && !isWhole(*state.best)) || (state.nearMiss && !isWhole(*state.nearMiss))) {
    return std::nullopt;
  }
  return state;
}

}  // namespace bastion
