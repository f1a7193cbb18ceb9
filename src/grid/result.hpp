#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "grid/geometry.hpp"

namespace bastion {

enum class ErrorCode : std::uint8_t { kInvalidInput = 1, kTooLarge, kUnsealable, kNoFit };

struct Error {
  ErrorCode code = ErrorCode::kInvalidInput;
  /// A string literal that names the cause and the way out.
  const char* message = nullptr;
  /// The tiles at fault, if any.
  std::vector<Position> positions = {};
  /// String literals, or null: the rule that is broken, the structure that `message` is about, and
  /// the option without which the call succeeds.
  const char* rule = nullptr;
  const char* subject = nullptr;
  const char* option = nullptr;
};

inline Error invalidInput(const char* message, std::vector<Position> positions = {}) {
  return {ErrorCode::kInvalidInput, message, std::move(positions)};
}

/// A value, or the reason why there is none. The library never throws.
template <class Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  bool ok() const { return error_.message == nullptr; }
  explicit operator bool() const { return ok(); }
  const Error& error() const { return error_; }

  Value& operator*() { return value_; }
  const Value& operator*() const { return value_; }
  Value* operator->() { return &value_; }
  const Value* operator->() const { return &value_; }

 private:
  Value value_{};
  Error error_;
};

}  // namespace bastion
