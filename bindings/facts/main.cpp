// Prints js/model/facts.ts: what TypeScript must know without loading a module.

#include <bit>
#include <cstdio>
#include <initializer_list>
#include <numeric>
#include <utility>

#include "colony/remotes.hpp"
#include "elements.hpp"
#include "grid/thin_walls.hpp"
#include "plan/options.hpp"
#include "room/rules.hpp"
#include "running/fill_route.hpp"
#include "search/distance_map.hpp"
#include "search/maze.hpp"

namespace bastion {
namespace {

const char* truthOf(bool value) { return value ? "true" : "false"; }

using NamedNumbers = std::initializer_list<std::pair<const char*, int>>;

/// Converts to any element of a block, in which each word then holds its own offset.
struct Offsets {
  template <class Element>
  operator Element() const {
    std::array<int, sizeof(Element) / sizeof(int)> words;
    std::iota(words.begin(), words.end(), 0);
    return std::bit_cast<Element>(words);
  }
};

void printLayout(const char* constant, const char* element, std::size_t size,
                 NamedNumbers offsets) {
  std::printf("export const %s = { element: \"%s\", words: %zu, offsets: {", constant, element,
              size / sizeof(int));
  for (const auto& [name, offset] : offsets) std::printf(" %s: %d,", name, offset);
  std::printf(" } } as const;\n");
}

void printLayouts() {
  std::printf("\n// The elements of blocks: the word at which each field lies.\n");
  const Position at = Offsets();
  printLayout("POSITION", "Position", sizeof at, {{"x", at.x}, {"y", at.y}});
  const Line line = Offsets();
  printLayout("LINE", "Line", sizeof line,
              {{"x1", line.p1.x}, {"y1", line.p1.y}, {"x2", line.p2.x}, {"y2", line.p2.y}});
  const TileLinks links = Offsets();
  printLayout("TILE_LINKS", "TileLinks", sizeof links,
              {{"tile", links.tile}, {"directions", links.directions}});
  const bindings::RewardHeader header = Offsets();
  printLayout("REWARD_HEADER", "RewardHeader", sizeof header,
              {{"worth", header.worth}, {"tileCount", header.tileCount}});
  const bindings::Piece piece = Offsets();
  printLayout(
      "PIECE", "Piece", sizeof piece,
      {{"type", piece.type}, {"x", piece.at.x}, {"y", piece.at.y}, {"number", piece.number}});
  const EmptyStructure empty = Offsets();
  printLayout("EMPTY_STRUCTURE", "EmptyStructure", sizeof empty,
              {{"x", empty.at.x}, {"y", empty.at.y}, {"energy", empty.energy}});
  const FillStep step = Offsets();
  const auto [x, y] = step.target;
  const int action = static_cast<int>(step.action);
  printLayout(
      "FILL_STEP", "FillStep", sizeof step,
      {{"x", step.at.x}, {"y", step.at.y}, {"action", action}, {"targetX", x}, {"targetY", y}});
  const RemoteTile road = Offsets();
  printLayout("REMOTE_TILE", "RemoteTile", sizeof road,
              {{"room", road.room}, {"x", road.at.x}, {"y", road.at.y}, {"mine", road.mine}});
}

void printNumbers() {
  for (const auto& [name, value] : NamedNumbers{
           {"ROOM_SIDE", kRoomSide},
           {"NUKE_RANGE", kNukeRange},
           {"NUKE_DAMAGE", kNukeDamage},
           {"NUKE_CENTER_DAMAGE", kNukeCenterDamage},
           {"MAX_SIDE", kMaxSide},
           {"WALL_BIT", kWallBit},
           {"SWAMP_BIT", kSwampBit},
           {"BLOCKED", kImpassable},
           {"TOP_LEVEL", kTopLevel},
           {"CREEP_RANGE", kCreepRange},
           {"SWAMP_ROAD_RATIO", kSwampRoadUpkeep / kRoadUpkeep},
           {"TUNNEL_RATIO", kTunnelUpkeep / kRoadUpkeep},
           {"MOST_OF_A_STRUCTURE", kAnyNumber},
           {"MOST_SOURCES", kMostSources},
           {"USUAL_PARTS", kUsualParts},
           {"QUICK_EFFORT", kQuickEffort},
           {"NORMAL_EFFORT", kNormalEffort},
           {"THOROUGH_EFFORT", kThoroughEffort},
           {"MOST_EFFORT", kMostEffort},
           {"DEFAULT_PRIORITY", kDefaultPriority},
           {"HIGHEST_PRIORITY", kHighestPriority},
           {"HOME_ROOM", kHomeRoom},
           {"WHOLE_STORE", kWholeStore},
           {"WITHDRAW_ACTION", static_cast<int>(FillAction::kWithdraw)},
           {"FILL_ACTION", static_cast<int>(FillAction::kFill)},
           {"MAZE_OPEN", kMazeOpen},
           {"MAZE_WALL", kMazeWall},
           {"MAZE_GOAL", kMazeGoal},
           {"MAZE_UNSEEN", kMazeUnseen},
       }) {
    std::printf("export const %s = %d;\n", name, value);
  }
  std::printf("\n/** A step in each direction, clockwise from north. */\n");
  std::printf("export const STEPS: readonly Readonly<{ x: number; y: number }>[] = [\n");
  for (const auto [x, y] : kSteps) std::printf("  { x: %d, y: %d },\n", x, y);
  std::printf("];\n\n/** A tower's damage by range. Further off, it is the last. */\n");
  std::printf("export const TOWER_DAMAGE: readonly number[] = [");
  for (int range = 0; range <= kTowerWorstRange; ++range) std::printf("%d,", towerDamage(range));
  std::printf("];\n");
}

void printStructures() {
  std::printf("\nexport const STRUCTURE_TYPES = [");
  for (const char* name : kStructureNames.values) std::printf("\"%s\",", name);
  std::printf("] as const;\nexport type StructureType = (typeof STRUCTURE_TYPES)[number];\n");

  std::printf("export const OBSTACLE_TYPES: readonly StructureType[] = [");
  for (const Structure type : kStructures) {
    if (isObstacle(type)) std::printf("\"%s\",", kStructureNames[type]);
  }
  std::printf("];\n\n/** How many of each structure a controller allows, from level 1 on. */\n");
  std::printf("export const GAME_LIMITS: Record<StructureType, readonly number[]> = {\n");
  for (const Structure type : kStructures) {
    std::printf("  %s: [", kStructureNames[type]);
    for (const int count : kGameLimits[type]) std::printf("%d,", count);
    std::printf("],\n");
  }
  std::printf("};\n\n/** The energy that it takes to build each type on plain ground. */\n");
  std::printf("export const BUILD_ENERGY: Record<StructureType, number> = {\n");
  for (const Structure type : kStructures)
    std::printf("  %s: %d,\n", kStructureNames[type], kBuildEnergy[type]);
  std::printf(
      "};\n\n/** Where the game accepts a type, beside open ground away from the exits. */\n");
  std::printf("export const PLACEMENT = {\n");
  for (const Structure type : kStructures) {
    const Placement placement = placementOf(type);
    std::printf("  %s: { besideExit: %s, inRock: %s, onMineral: %s, sharesTile: %s },\n",
                kStructureNames[type], truthOf(placement.besideExit), truthOf(placement.inRock),
                truthOf(placement.onMineral), truthOf(placement.sharesTile));
  }
  std::printf("};\n");
}

void printFigures() {
  std::printf("\nexport const FIGURES = {\n");
  for (const Figure& figure : kFigures) {
    std::printf("  %s: { unit: \"%s\", meaning: \"%s\", decimals: %d, better: \"%s\" },\n",
                figure.name, figure.unit, figure.meaning, figure.decimals,
                figure.better == Better::kLess ? "less" : "more");
  }
  std::printf("} as const;\n");
}

}  // namespace
}  // namespace bastion

int main() {
  bastion::printNumbers();
  bastion::printStructures();
  bastion::printFigures();
  bastion::printLayouts();
}
