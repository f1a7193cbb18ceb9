#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/bitboard.hpp"
#include "grid/board.hpp"

namespace bastion {

/// A room near a home that creeps may cross, or the home itself.
struct ColonyRoom {
  /// How many rooms east and south of the home the room lies.
  Position offset;
  MaskView terrain;
  /// The tiles that no path may cross: natural objects, structures, and creeps that stand still.
  std::vector<Position> blocked = {};
  /// The upgraders' tiles. Since they can step aside, a path crosses them where that saves steps.
  std::vector<Position> upgraderTiles = {};
  /// The sources that may be mined.
  std::vector<Position> sources = {};
  /// The roads and containers that stand already.
  std::vector<Position> roads = {};
  std::vector<Position> containers = {};
};

/// A tile of any room of a colony: the room's index times 2,500, plus `y * 50 + x`.
using ColonyTile = int;
inline constexpr int kTilesPerRoom = kRoomSide * kRoomSide;
inline constexpr ColonyTile kNowhere = -1;

constexpr ColonyTile tileIn(int room, Position at) {
  return room * kTilesPerRoom + Size{}.indexOf(at);
}
constexpr int roomOf(ColonyTile tile) { return tile / kTilesPerRoom; }
constexpr Position positionIn(ColonyTile tile) { return Size{}.positionOf(tile % kTilesPerRoom); }

/// The steps to each tile, or `kOutOfReach`.
using StepMap = std::vector<std::uint16_t>;
inline constexpr int kOutOfReach = UINT16_MAX;

struct RemoteSource {
  ColonyTile tile = kNowhere;
  /// The open tiles beside the source, off the border.
  std::vector<ColonyTile> spots = {};
};

/// Rooms joined at their exits. A creep that steps on an exit ends the tick on the other side, so a
/// pair of exits is one step, and the next one leads into the room.
class ColonyMap {
 public:
  /// The first of `rooms` is the home.
  explicit ColonyMap(std::span<const ColonyRoom> rooms);

  int size() const { return static_cast<int>(ground_.size()); }
  const std::vector<RemoteSource>& sources() const { return sources_; }
  bool isOpen(ColonyTile tile) const { return ground_[tile] != kClosed; }
  bool isExit(ColonyTile tile) const { return ground_[tile] == kExit; }
  /// The units of a road on `tile`: 1 on plain ground, 5 in a swamp, and 0 on an exit.
  int roadUnits(ColonyTile tile) const { return isExit(tile) ? 0 : ground_[tile]; }
  /// The exit on the other side of an open one.
  ColonyTile across(ColonyTile exit) const;

  /// Calls `visit` for each tile on which a step from `tile` ends.
  template <class Visit>
  [[gnu::always_inline]] void forEachStep(ColonyTile tile, Visit visit) const {
    if (isExit(tile)) {
      const Inward inward = inwardFrom(tile);
      for (const ColonyTile next :
           {inward.middle - inward.along, inward.middle, inward.middle + inward.along}) {
        if (isOpen(next) && !isExit(next)) visit(next);
      }
      return;
    }
    for (const int offset : kOffsets) {
      if (const ColonyTile next = tile + offset; isOpen(next))
        visit(isExit(next) ? across(next) : next);
    }
  }

  /// Counts steps from `starts`, which get 1, over the tiles that `mayEnter(tile, steps)` allows.
  /// Returns the tiles that it reached, nearest first.
  template <class MayEnter>
  std::vector<ColonyTile> spread(std::vector<ColonyTile> starts, StepMap& steps,
                                 MayEnter mayEnter) const {
    for (const ColonyTile start : starts) steps[start] = 1;
    for (std::size_t index = 0; index < starts.size(); ++index) {
      const int onward = steps[starts[index]] + 1;
      forEachStep(starts[index], [&](ColonyTile next) {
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
    ColonyTile middle;
    int along;
  };
  static Inward inwardFrom(ColonyTile exit);
  void openExits(int room, std::span<const ColonyRoom> rooms);

  std::vector<std::uint8_t> ground_;
  /// For each room, the index of the room to its north, east, south and west, or -1.
  std::vector<std::array<int, 4>> neighbors_;
  std::vector<RemoteSource> sources_;
};

}  // namespace bastion
