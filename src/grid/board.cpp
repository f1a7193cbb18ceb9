#include "grid/board.hpp"

#include "grid/simd.hpp"

namespace bastion {

std::optional<Error> checkSize(Size size) {
  if (size.width < 1 || size.height < 1) return invalidInput("width and height must be 1 or more");
  if (size.width > kMaxSide || size.height > kMaxSide) {
    return Error{ErrorCode::kTooLarge, "width and height must be 1024 or less"};
  }
  return std::nullopt;
}

std::optional<Error> checkBoard(const Board& board, std::initializer_list<MaskView> masks) {
  if (auto error = checkSize(board.size)) return error;
  const auto fits = [&](MaskView mask) {
    return mask.empty() || std::ssize(mask) == board.size.tileCount();
  };
  if (board.walls.empty() || !fits(board.walls) || !fits(board.brokenLinks) ||
      !std::all_of(masks.begin(), masks.end(), fits)) {
    return invalidInput("every mask must have width * height bytes");
  }
  return std::nullopt;
}

bool hasMembers(MaskView mask) {
  std::size_t tile = 0;
  while (tile + 16 <= mask.size() && !simd::any(simd::load<simd::Words>(&mask[tile]))) tile += 16;
  return std::any_of(mask.begin() + tile, mask.end(),
                     [](std::uint8_t member) { return member != 0; });
}

Mask dilateMask(Size size, MaskView mask, int radius) {
  const auto spread = [radius](MaskView from, int lines, int lineStep, int length, int step) {
    Mask to(from.size());
    for (int line = 0; line < lines; ++line) {
      // `covered` is the first place on the line that is not yet marked.
      for (int place = 0, covered = 0; place < length; ++place) {
        if (from[line * lineStep + place * step] == 0) continue;
        covered = std::max(covered, place - radius);
        for (; covered < length && covered - place <= radius; ++covered) {
          to[line * lineStep + covered * step] = 1;
        }
      }
    }
    return to;
  };
  const Mask wide = spread(mask, size.height, size.width, size.width, 1);
  return spread(wide, size.width, 1, size.height, size.width);
}

Links::Links(const Board& board) : tileCount_(board.size.tileCount()), open_(tileCount_ + 16) {
  using simd::Bytes, simd::load;
  constexpr std::uint8_t kEastward = 0x0E;
  constexpr std::uint8_t kWestward = 0xE0;
  const int width = board.size.width;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    offsets_[direction] = board.size.indexOf(kSteps[direction]);
  }

  // Walls above and below the grid, so that whole vectors can be read around any tile.
  const int margin = width + 17;
  Mask padded(tileCount_ + 2 * margin, kWallBit);
  std::copy(board.walls.begin(), board.walls.end(), padded.begin() + margin);
  for (int tile = 0; tile < tileCount_; tile += 16) {
    Bytes blocked{};
    for (int direction = kDirectionCount - 1; direction >= 0; --direction) {
      blocked += blocked + (load<Bytes>(&padded[margin + tile + offset(direction)]) & kWallBit);
    }
    simd::store(&open_[tile], ~blocked & static_cast<std::uint8_t>(board.neighbors));
  }
  for (int first = 0; first < tileCount_; first += width) {
    open_[first] &= ~kWestward;
    open_[first + width - 1] &= ~kEastward;
  }
  for (int tile = 0; tile < std::ssize(board.brokenLinks); ++tile) {
    for (unsigned left = board.brokenLinks[tile] & open_[tile]; left != 0; left &= left - 1) {
      const int direction = std::countr_zero(left);
      open_[tile] &= ~(1U << direction);
      open_[tile + offset(direction)] &= ~(1U << opposite(direction));
    }
  }
}

Mask Links::flood(MaskView seeds, MaskView passable) const {
  Mask reached(seeds.begin(), seeds.end());
  std::vector<int> queue;
  for (int tile = 0; tile < tileCount_; ++tile) {
    if (seeds[tile] != 0) queue.push_back(tile);
  }
  for (std::size_t head = 0; head < queue.size(); ++head) {
    forEachNeighbor(queue[head], [&](int next) {
      if (reached[next] != 0 || passable[next] == 0) return;
      reached[next] = 1;
      queue.push_back(next);
    });
  }
  return reached;
}

Mask Links::grow(MaskView mask) const {
  Mask grown(mask.begin(), mask.end());
  for (int tile = 0; tile < tileCount_; ++tile) {
    if (mask[tile] != 0) forEachNeighbor(tile, [&](int next) { grown[next] = 1; });
  }
  return grown;
}

}  // namespace bastion
