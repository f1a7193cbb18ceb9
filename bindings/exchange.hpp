#pragma once

// Whole grids cross the boundary through memory. JavaScript copies its arguments to the address
// that `reserveInput` gives, and a call returns the address of its reply, which is a list of 32-bit
// integers that lasts until the next call. The first is 0, or an `ErrorCode` that is followed by
// the texts of the `Error` and by the positions at fault.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/board.hpp"
#include "grid/result.hpp"

namespace bastion::bindings {

using Address = std::uintptr_t;

template <class Element>
Element* pointerTo(Address address) {
  return reinterpret_cast<Element*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Address 0 stands for a mask that was not given.
MaskView maskAt(Address address, Size size);
Board boardAt(int width, int height, int neighbors, Address walls, Address brokenLinks);

class Reply {
 public:
  /// Starts a successful reply in place of the last one.
  Reply();
  static Address failure(const Error& error);

  Reply& add(int value);
  /// The address of a string literal. Null is the empty text.
  Reply& addText(const char* text);
  /// Their count, then x and y of each.
  Reply& add(std::span<const Position> positions);
  /// Their bytes as they are, filled up to a whole integer.
  Reply& addBytes(std::span<const std::byte> bytes);
  Address address() const;

 private:
  std::size_t length_ = 0;
};

}  // namespace bastion::bindings
