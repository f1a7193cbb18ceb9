#pragma once

// Grids and long lists cross the boundary in bulk, as blocks of this module's memory. The word
// before a block holds its length in bytes. JavaScript fills the blocks that it borrows, copies out
// those that it is given, and frees all of them when its work is done: see js/runtime/exchange.ts.

#include <emscripten/wire.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace bastion::bindings {

std::uintptr_t borrowBlock(unsigned byteCount);

/// Crosses as a bare address, which TypeScript sees as a `Block<"Element">`.
template <class Element>
struct Block {
  /// 0 stands for a block that was not given, which reads as an empty one.
  std::uintptr_t address = 0;

  std::span<Element> elements() const {
    if (address == 0) return {};
    // NOLINTBEGIN(performance-no-int-to-ptr)
    const std::uint32_t byteCount = reinterpret_cast<const std::uint32_t*>(address)[-1];
    return {reinterpret_cast<Element*>(address), byteCount / sizeof(Element)};
    // NOLINTEND(performance-no-int-to-ptr)
  }
};

using Bytes = Block<std::uint8_t>;
/// An unsigned number for each tile. The length of the block tells how wide a number is.
using TileValues = Block<struct TileValue>;

template <class Element>
Block<Element> copyToBlock(const std::vector<Element>& elements) {
  const Block<Element> block{borrowBlock(elements.size() * sizeof(Element))};
  std::ranges::copy(elements, block.elements().begin());
  return block;
}

template <class Number>
TileValues copyToTileValues(const std::vector<Number>& numbers) {
  return {copyToBlock(numbers).address};
}

/// Defined in embind_blocks.js.
extern "C" void registerBlock(emscripten::internal::TYPEID type, const char* typeScriptName);

template <class Element>
void declareBlock(const char* typeScriptName) {
  registerBlock(emscripten::internal::TypeID<Block<Element>>::get(), typeScriptName);
}

}  // namespace bastion::bindings

template <class Element>
struct emscripten::internal::BindingType<bastion::bindings::Block<Element>> {
  using Block = bastion::bindings::Block<Element>;
  using WireType = std::uintptr_t;
  static WireType toWireType(Block block, rvp::default_tag /*policy*/) { return block.address; }
  static Block fromWireType(WireType address) { return {address}; }
};
