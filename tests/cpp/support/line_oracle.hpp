#pragma once

#include "grid/thin_walls.hpp"

namespace bastion::testing {

/// The links that `line` breaks, from a test of each of them in 128-bit integers.
Mask brokenByTestingEveryLink(Size size, Line line);

}  // namespace bastion::testing
