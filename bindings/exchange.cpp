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

Reply::Reply() { add(0); }

Address Reply::failure(const Error& error) {
  Reply reply;
  output[0] = static_cast<int>(error.code);
  for (const char* text : {error.message, error.rule, error.subject, error.option})
    reply.addText(text);
  return reply.add(error.positions).address();
}

Reply& Reply::add(int value) { return addBytes(std::as_bytes(std::span(&value, 1))); }

Reply& Reply::addText(const char* text) {
  return add(static_cast<int>(reinterpret_cast<Address>(text == nullptr ? "" : text)));
}

Reply& Reply::add(std::span<const Position> positions) {
  add(static_cast<int>(positions.size()));
  return addBytes(std::as_bytes(positions));
}

Reply& Reply::addBytes(std::span<const std::byte> bytes) {
  const std::size_t start = length_;
  length_ += (bytes.size() + sizeof(int) - 1) / sizeof(int);
  if (length_ > output.size()) output.resize(length_);
  if (!bytes.empty()) std::memcpy(&output[start], bytes.data(), bytes.size());
  return *this;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it ends a chain of calls.
Address Reply::address() const { return reinterpret_cast<Address>(output.data()); }

EMSCRIPTEN_BINDINGS(exchange) { emscripten::function("reserveInput", &reserveInput); }

}  // namespace bastion::bindings
