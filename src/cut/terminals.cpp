#include "cut/terminals.hpp"

namespace bastion {
namespace {

Mask openMembers(const Board& board, MaskView mask) {
  Mask open(mask.size());
  for (int tile = 0; tile < std::ssize(mask); ++tile) {
    open[tile] = static_cast<int>(mask[tile] != 0) & static_cast<int>(!board.isWall(tile));
  }
  return open;
}

/// Marks the open border tiles as exits, and them and the tiles beside them as unbuildable.
void markBorder(const Board& board, Terminals& terminals) {
  const auto [width, height] = board.size;
  for (int y = 0; y < height; ++y) {
    const int step = y == 0 || y == height - 1 ? 1 : std::max(width - 1, 1);
    for (int x = 0; x < width; x += step) {
      if (board.isWall(y * width + x)) continue;
      terminals.exits[y * width + x] = 1;
      for (int j = std::max(y - 1, 0); j <= std::min(y + 1, height - 1); ++j) {
        for (int i = std::max(x - 1, 0); i <= std::min(x + 1, width - 1); ++i) {
          terminals.weights[j * width + i] = kUnbuildable;
        }
      }
    }
  }
}

Error unsealable(const Board& board, MaskView center, MaskView tooClose) {
  Error error{ErrorCode::kUnsealable,
              "no wall can be built between the exits and some center tiles; move them further "
              "from the exits, or ask for less room around them"};
  for (int tile = 0; tile < board.size.tileCount(); ++tile) {
    if (center[tile] != 0 && tooClose[tile] != 0) {
      error.positions.push_back(board.size.positionOf(tile));
    }
  }
  return error;
}

}  // namespace

Result<Terminals> findTerminals(const Board& board, const Links& links, MaskView center,
                                const CutOptions& options) {
  const int tileCount = board.size.tileCount();
  const int padding = std::min(options.padding, kMaxSide);
  const Mask counted =
      padding > 0 ? Mask(center.begin(), center.end()) : openMembers(board, center);
  if (!hasMembers(counted))
    return invalidInput(
        "isCenter has no open tile; give it one, or use padding to guard a natural wall");

  Terminals terminals;
  terminals.exits.resize(tileCount);
  terminals.weights = options.weights.empty()
                          ? Mask(tileCount, 1)
                          : Mask(options.weights.begin(), options.weights.end());
  markBorder(board, terminals);
  if (!options.exits.empty()) terminals.exits = openMembers(board, options.exits);
  Mask unbuildable(tileCount);
  for (int tile = 0; tile < tileCount; ++tile) {
    unbuildable[tile] = static_cast<std::uint8_t>(terminals.weights[tile] == kUnbuildable);
  }
  terminals.exposed = links.flood(terminals.exits, unbuildable);

  if (padding > 0) {
    terminals.core = openMembers(board, dilateMask(board.size, counted, padding));
    terminals.guarded = openMembers(board, dilateMask(board.size, counted, padding + 1));
  } else {
    terminals.core = options.wallsOnCenter ? Mask(tileCount) : counted;
    terminals.guarded = options.wallsOnCenter ? counted : links.grow(counted);
  }

  int breached = 0;
  for (int tile = 0; tile < tileCount; ++tile) {
    breached |= terminals.guarded[tile] & terminals.exposed[tile];
  }
  if (breached == 0) return terminals;
  if (padding > 0) {
    return unsealable(board, counted, dilateMask(board.size, terminals.exposed, padding + 1));
  }
  return unsealable(board, counted,
                    options.wallsOnCenter ? terminals.exposed : links.grow(terminals.exposed));
}

}  // namespace bastion
