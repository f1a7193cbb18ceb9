#pragma once

// Grids and long lists cross the boundary in bulk, as blocks of this module's memory. The word
// before a block holds its length in bytes. JavaScript fills the blocks that it borrows, copies out
// those that it is given, and frees all of them when its work is done: see js/runtime/exchange.ts.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace bastion::bindings {

/// 0 stands for a block that was not given, which reads as an empty one.
using Address = std::uintptr_t;

Address borrowBlock(unsigned byteCount);

template <class Element>
std::span<Element> blockAt(Address address) {
  if (address == 0) return {};
  // NOLINTBEGIN(performance-no-int-to-ptr)
  const std::uint32_t byteCount = reinterpret_cast<const std::uint32_t*>(address)[-1];
  return {reinterpret_cast<Element*>(address), byteCount / sizeof(Element)};
  // NOLINTEND(performance-no-int-to-ptr)
}

template <class Element>
Address copyToBlock(const std::vector<Element>& elements) {
  const Address address = borrowBlock(elements.size() * sizeof(Element));
  std::ranges::copy(elements, blockAt<Element>(address).begin());
  return address;
}

inline std::span<const std::uint8_t> bytesAt(Address address) {
  return blockAt<const std::uint8_t>(address);
}

}  // namespace bastion::bindings
