#include "block.hpp"

#include <emscripten/bind.h>

#include <memory>

#include "grid/geometry.hpp"

namespace bastion::bindings {
namespace {

using Words = std::uint32_t[];  // NOLINT(modernize-avoid-c-arrays): a vector would fill them.

std::vector<std::unique_ptr<Words>> blocks;

void freeBlocks() { blocks.clear(); }

}  // namespace

std::uintptr_t borrowBlock(unsigned byteCount) {
  const auto& words = blocks.emplace_back(std::make_unique_for_overwrite<Words>(2 + byteCount / 4));
  words[0] = byteCount;
  return reinterpret_cast<std::uintptr_t>(&words[1]);
}

EMSCRIPTEN_BINDINGS(block) {
  declareBlock<std::uint8_t>(R"(Block<"byte">)");
  declareBlock<Position>(R"(Block<"Position">)");
  emscripten::function("borrowBlock", &borrowBlock);
  emscripten::function("freeBlocks", &freeBlocks);
}

}  // namespace bastion::bindings
