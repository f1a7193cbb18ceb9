#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace bastion::testing {

/// Ends the run, so that the fuzzer keeps the input, unless the oracle agrees.
inline void require(bool holds, const std::string& complaint) {
  if (holds) return;
  std::fputs((complaint + '\n').c_str(), stderr);
  std::abort();
}

}  // namespace bastion::testing
