#pragma once

#include <string>

#include "room/room.hpp"
#include "room/structures.hpp"

namespace bastion {

/// A picture of a room, a line a row, for tests and for watching the planner's stages. The letter
/// of each type is in `kStructureLetters`.
std::string textMap(const Room& room, const Structures& structures);

inline constexpr ByStructure<char> kStructureLetters{
    {'S', 'e', 'T', 'O', 'M', 'L', 'F', 'P', 'N', 'V', 'K', 'W', 'X', 'c', '+', ']'}};

}  // namespace bastion
