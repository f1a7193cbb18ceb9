#include "record.hpp"

namespace bastion::bindings {

EMSCRIPTEN_BINDINGS(record) {
  emscripten::register_type<WireType<const char*>>("string");
  emscripten::value_object<Position>("Position").field("x", &Position::x).field("y", &Position::y);
  emscripten::register_optional<Position>();

  emscripten::enum_<ErrorCode>("ErrorCode")
      .value("INVALID_INPUT", ErrorCode::kInvalidInput)
      .value("TOO_LARGE", ErrorCode::kTooLarge)
      .value("UNSEALABLE", ErrorCode::kUnsealable)
      .value("NO_FIT", ErrorCode::kNoFit);
  Record<Error>("Failure")
      .member<&Error::code>("code")
      .member<&Error::message>("message")
      .member<&Error::positions>("positions")
      .member<&Error::rule>("rule")
      .member<&Error::subject>("subject")
      .member<&Error::option>("option");
  emscripten::register_optional<Error>();
}

}  // namespace bastion::bindings
