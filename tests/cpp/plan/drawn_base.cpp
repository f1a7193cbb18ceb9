#include "drawn_base.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

namespace bastion::testing {
namespace {

using enum Structure;

// The letters of `kLetters` are structures. Besides: `=` a rampart on a road, `i` an input lab,
// `h` the hub tile, `u` an upgrader, `*` a source, the mineral or the controller.
constexpr std::string_view kLetters = "SeTOMlFPNoKWxC+R";
constexpr int kTop = 10;
constexpr std::string_view kPicture[] = {
    // 2345678901234567890123456789012
    "###########eeeeeeeeeeeeeeeeee##",  // 10
    "###########++++++++++++++++++##",  // 11
    "###########+eeeeeeeeeeeeeeee+##",  // 12
    "###########+eeeeeeeeeeeeeeee+##",  // 13
    "........R..++++++++++++++++++C*",  // 14
    "........R.N+TTTSFPeeeeeeeeee+##",  // 15
    "........R..+TTTMhKS.llll...S+##",  // 16
    "...+++++=+++++++O++++++++++++##",  // 17
    "...CK...R.......+...liil....+K#",  // 18
    "...*....R.......+....ll...o.+C*",  // 19
    "........R.......+............##",  // 20
    "###########...uuu.#############",  // 21
    "###########....K..#############",  // 22
    "###############*###############",  // 23
};
constexpr Position kController{15, 23};
constexpr Position kSources[] = {{3, 19}, {30, 19}};
constexpr Position kMineral{30, 14};

}  // namespace

DrawnBase::DrawnBase() : terrain(Size{}.tileCount(), kWallBit) {
  Structures& structures = layout.structures;
  for (int row = 0; row < std::ssize(kPicture); ++row) {
    for (int x = 0; x < std::ssize(kPicture[row]); ++x) {
      const char letter = kPicture[row][x];
      const Position at{x, kTop + row};
      if (letter != '#' && letter != '*') terrain[Size{}.indexOf(at)] = 0;
      if (letter == 'u') layout.upgraders.add(tileAt(at));
      const std::string stack = letter == '=' ? "+R" : std::string(1, letter == 'i' ? 'l' : letter);
      for (const char part : stack) {
        const std::size_t type = kLetters.find(part);
        if (type != std::string_view::npos) structures[kStructures[type]].add(tileAt(at));
      }
    }
  }
  structures[kExtractor].add(tileAt(kMineral));
  layout.storage = tileAt({16, 17});
  layout.hub = tileAt({16, 16});
  layout.firstSpawn = tileAt({15, 15});
  layout.miners = {tileAt({3, 18}), tileAt({29, 19}), tileAt({29, 14})};
  layout.inputLabs = {tileAt({21, 18}), tileAt({22, 18})};
  finish();
}

void DrawnBase::finish() {
  room = *makeRoom(terrain, kController, kSources, kMineral);
  plan = finishPlan(room, layout, options);
}

std::string DrawnBase::broken() const {
  std::string names;
  for (const Finding& fault : checkPlan(room, plan, options)) {
    if (!names.ends_with(fault.rule)) names.append(names.empty() ? "" : " ").append(fault.rule);
  }
  return names;
}

void DrawnBase::add(Structure type, Position at, int rcl) {
  plan.buildings[type].push_back({at, rcl});
}

void DrawnBase::remove(Structure type, Position at) {
  std::erase(plan.buildings[type], Building(building(type, at)));
}

void DrawnBase::move(Structure type, Position from, Position to) { building(type, from).at = to; }

int DrawnBase::levelOf(Structure type, Position at) const {
  for (const Building& entry : plan.buildings[type]) {
    if (entry.at == at) return entry.rcl;
  }
  return 0;
}

Building& DrawnBase::building(Structure type, Position at) {
  for (Building& entry : plan.buildings[type]) {
    if (entry.at == at) return entry;
  }
  throw std::out_of_range(std::string("the plan has no such ") + kStructureNames[type]);
}

void DrawnBase::limit(Structure type, int most) {
  for (int& allowed : options.limits[type]) allowed = std::min(allowed, most);
  Bitboard& tiles = layout.structures[type];
  while (tiles.count() > most) tiles.remove(tileAt(tiles.positions().back()));
}

}  // namespace bastion::testing
