#pragma once

#include <iterator>

namespace bastion {

/// A stable insertion sort, for short lists that are nearly in order. It is far smaller in
/// WebAssembly than the standard sorts, and gives the same order on every platform.
template <class List, class KeyOf>
void sortBy(List& list, KeyOf keyOf) {
  for (int next = 1; next < std::ssize(list); ++next) {
    const auto item = list[next];
    const auto key = keyOf(item);
    int place = next;
    for (; place > 0 && key < keyOf(list[place - 1]); --place) list[place] = list[place - 1];
    list[place] = item;
  }
}

}  // namespace bastion
