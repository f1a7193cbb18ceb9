#include "exchange.hpp"

#include <emscripten/bind.h>

#include <cstring>

namespace bastion::bindings {
namespace {

std::vector<std::uint8_t> input;
std::vector<int> output;

Address reserveInput(unsigned byteCount) {
  if (byteCount > input.size()) input = std::vector<std::uint8_t>(byteCount);
  return reinterpret_cast<Address>(input.data());
}

}  // namespace

MaskView maskAt(Address address, Size size) {
  return address == 0 ? MaskView{} : MaskView(pointerTo<std::uint8_t>(address), size.tileCount());
}

Board boardAt(int width, int height, int neighbors, Address walls, Address brokenLinks) {
  const Size size{width, height};
  return {size, maskAt(walls, size), neighbors == 4 ? Neighbors::kFour : Neighbors::kEight,
          maskAt(brokenLinks, size)};
}

Reply::Reply() : words_(output) {
  words_.clear();
  add(0);
}

Address Reply::failure(const Error& error) {
  Reply reply;
  reply.words_[0] = static_cast<int>(error.code);
  reply.add(static_cast<int>(reinterpret_cast<Address>(error.message)));
  return reply.add(error.positions).address();
}

Reply& Reply::add(int value) {
  words_.push_back(value);
  return *this;
}

Reply& Reply::add(std::span<const Position> positions) {
  add(static_cast<int>(positions.size()));
  const std::size_t end = words_.size();
  words_.resize(end + 2 * positions.size());
  if (!positions.empty()) std::memcpy(&words_[end], positions.data(), positions.size_bytes());
  return *this;
}

Address Reply::address() const { return reinterpret_cast<Address>(words_.data()); }

EMSCRIPTEN_BINDINGS(exchange) { emscripten::function("reserveInput", &reserveInput); }

}  // namespace bastion::bindings
