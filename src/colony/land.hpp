#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/bitboard.hpp"
#include "grid/board.hpp"

namespace bastion {

/// A room near a home that creeps may cross, or the home itself.
struct Territory {
  /// In rooms, from the home.
  Position offset;
  MaskView terrain;
  /// What no way may cross: natural objects, structures, and creeps that stand still.
  std::vector<Position> blocked = {};
  /// Where creeps work that can step aside. A way crosses them only to be shorter.
  std::vector<Position> seats = {};
  /// Those that may be mined.
  std::vector<Position> sources = {};
  /// What stands already.
  std::vector<Position> roads = {};
  std::vector<Position> containers = {};
};

/// A tile of some territory: the territory's index times 2,500, plus `y * 50 + x`.
using Place = int;
inline constexpr int kPlacesARoom = kRoomSide * kRoomSide;
inline constexpr Place kNowhere = -1;

constexpr Place placeAt(int territory, Position at) {
  return territory * kPlacesARoom + Size{}.indexOf(at);
}
constexpr int territoryOf(Place place) { return place / kPlacesARoom; }
constexpr Position positionIn(Place place) { return Size{}.positionOf(place % kPlacesARoom); }

/// Steps to each place, or `kOutOfReach`.
using StepMap = std::vector<std::uint16_t>;
inline constexpr int kOutOfReach = UINT16_MAX;

struct RemoteSource {
  Place place = kNowhere;
  /// The open places beside it, off the border.
  std::vector<Place> spots = {};
};

/// Rooms joined at their exits. A creep that steps on an exit ends the tick on the other side, so a
/// pair of exits is one step, and the next one leads into the room.
class Land {
 public:
  /// The first is the home.
  explicit Land(std::span<const Territory> territories);

  int size() const { return static_cast<int>(ground_.size()); }
  const std::vector<RemoteSource>& sources() const { return sources_; }
  bool isOpen(Place place) const { return ground_[place] != kClosed; }
  bool isExit(Place place) const { return ground_[place] == kExit; }
  /// What a road there weighs: 1 on plain ground, 5 in a swamp, and 0 on an exit, which takes none.
  int roadUnits(Place place) const { return isExit(place) ? 0 : ground_[place]; }
  /// The exit on the other side of an open one.
  Place across(Place exit) const;

  /// Calls `visit` for each place on which a step from `place` ends.
  template <class Visit>
  [[gnu::always_inline]] void forEachStep(Place place, Visit visit) const {
    if (isExit(place)) {
      const Inward inward = inwardFrom(place);
      for (const Place next :
           {inward.middle - inward.along, inward.middle, inward.middle + inward.along}) {
        if (isOpen(next) && !isExit(next)) visit(next);
      }
      return;
    }
    for (const int offset : kOffsets) {
      if (const Place next = place + offset; isOpen(next))
        visit(isExit(next) ? across(next) : next);
    }
  }

  /// From `starts`, which count as 1, over the places that `mayEnter(place, steps)` allows. Returns
  /// those that it reached, nearest first.
  template <class MayEnter>
  std::vector<Place> spread(std::vector<Place> starts, StepMap& steps, MayEnter mayEnter) const {
    for (const Place start : starts) steps[start] = 1;
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const int onward = steps[starts[index]] + 1;
      forEachStep(starts[index], [&](Place next) {
        if (steps[next] != kOutOfReach || !mayEnter(next, onward)) return;
        steps[next] = onward;
        starts.push_back(next);
      });
    }
    return starts;
  }

 private:
  static constexpr std::uint8_t kClosed = 0;
  static constexpr std::uint8_t kExit = 255;
  static constexpr std::array<int, kDirectionCount> kOffsets{-50, 1, 50, -1, -49, 51, 49, -51};

  struct Inward {
    Place middle;
    int along;
  };
  static Inward inwardFrom(Place exit);
  void openExits(int territory, std::span<const Territory> territories);

  std::vector<std::uint8_t> ground_;
  /// For each territory, the one to its north, east, south and west, or -1.
  std::vector<std::array<int, 4>> neighbors_;
  std::vector<RemoteSource> sources_;
};

}  // namespace bastion
