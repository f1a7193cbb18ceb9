#pragma once

#include <array>
#include <cstdint>

namespace bastion {

/// The order is part of the stored formats. The core, which belongs behind the ramparts, comes
/// first, then the other structures that block movement.
enum class Structure : std::uint8_t {
  kSpawn,
  kExtension,
  kTower,
  kStorage,
  kTerminal,
  kLab,
  kFactory,
  kPowerSpawn,
  kNuker,
  kObserver,
  kLink,
  kWall,
  kExtractor,
  kContainer,
  kRoad,
  kRampart,
};

inline constexpr int kStructureCount = 16;
inline constexpr auto kStructures = [] {
  std::array<Structure, kStructureCount> all{};
  for (int index = 0; index < kStructureCount; ++index) all[index] = static_cast<Structure>(index);
  return all;
}();

constexpr bool isCore(Structure type) { return type <= Structure::kObserver; }
constexpr bool isObstacle(Structure type) { return type <= Structure::kWall; }

/// Where the game accepts a type, beside open ground away from the exits.
struct Placement {
  bool besideExit = false;
  bool inRock = false;
  /// The type stands on the mineral, and nowhere else.
  bool onMineral = false;
  /// The type shares a tile with a structure of any other type.
  bool sharesTile = false;
};

constexpr Placement placementOf(Structure type) {
  using enum Structure;
  return {.besideExit = type == kRoad || type == kContainer,
          .inRock = type == kRoad,
          .onMineral = type == kExtractor,
          .sharesTile = type == kRoad || type == kRampart};
}

/// A value for each type of structure.
template <class Value>
struct ByStructure {
  std::array<Value, kStructureCount> values{};

  constexpr Value& operator[](Structure type) { return values[static_cast<int>(type)]; }
  constexpr const Value& operator[](Structure type) const { return values[static_cast<int>(type)]; }
  bool operator==(const ByStructure&) const = default;
};

/// The game's name for each type.
inline constexpr ByStructure<const char*> kStructureNames{
    {"spawn", "extension", "tower", "storage", "terminal", "lab", "factory", "powerSpawn", "nuker",
     "observer", "link", "constructedWall", "extractor", "container", "road", "rampart"}};

inline constexpr int kTopLevel = 8;
inline constexpr int kAnyNumber = 2500;

/// How many of a structure a controller allows at levels 1 to 8.
using Allowance = std::array<int, kTopLevel>;
using Limits = ByStructure<Allowance>;

/// The first level that allows `count` structures, or the top level if none does.
constexpr int levelAllowing(const Allowance& allowance, int count) {
  int level = 1;
  while (level < kTopLevel && allowance[level - 1] < count) ++level;
  return level;
}

inline constexpr Limits kGameLimits = [] {
  using enum Structure;
  Limits limits;
  limits[kSpawn] = {1, 1, 1, 1, 1, 1, 2, 3};
  limits[kExtension] = {0, 5, 10, 20, 30, 40, 50, 60};
  limits[kTower] = {0, 0, 1, 1, 2, 2, 3, 6};
  limits[kStorage] = {0, 0, 0, 1, 1, 1, 1, 1};
  limits[kTerminal] = limits[kExtractor] = {0, 0, 0, 0, 0, 1, 1, 1};
  limits[kLab] = {0, 0, 0, 0, 0, 3, 6, 10};
  limits[kFactory] = {0, 0, 0, 0, 0, 0, 1, 1};
  limits[kPowerSpawn] = limits[kNuker] = limits[kObserver] = {0, 0, 0, 0, 0, 0, 0, 1};
  limits[kLink] = {0, 0, 0, 0, 2, 3, 4, 6};
  limits[kContainer].fill(5);
  limits[kRoad].fill(kAnyNumber);
  limits[kRampart] = limits[kRoad];
  limits[kRampart][0] = 0;
  limits[kWall] = limits[kRampart];
  return limits;
}();

}  // namespace bastion
