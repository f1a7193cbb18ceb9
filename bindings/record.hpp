#pragma once

// The library's own structs cross the boundary as Embind's value objects, so none is declared
// twice. `Wire` says how a member crosses whose type Embind does not know.

#include <emscripten/bind.h>

#include <optional>
#include <type_traits>
#include <vector>

#include "block.hpp"
#include "grid/board.hpp"
#include "grid/result.hpp"

namespace bastion::bindings {

/// `Type` is what JavaScript sees. One that crosses in one direction only lacks `in` or `out`.
template <class Native>
struct Wire {
  using Type = Native;
  static Native in(const Type& value) { return value; }
  static Type out(const Native& value) { return value; }
};

template <class Native>
using WireType = typename Wire<Native>::Type;

template <class Native>
concept ComesIn = requires {
  &Wire<Native>::in;
};

template <class Native>
concept GoesOut = requires {
  &Wire<Native>::out;
};

/// A JavaScript value that `register_type` gives a TypeScript type of its own.
template <class Native>
struct Typed : emscripten::val {
  explicit Typed(emscripten::val value = {}) : emscripten::val(std::move(value)) {}
};

/// A block with x and y of each.
struct Positions {
  Address positions = 0;
};

template <>
struct Wire<std::vector<Position>> {
  using Type = Positions;
  static std::vector<Position> in(Positions given) {
    const auto block = blockAt<const Position>(given.positions);
    return {block.begin(), block.end()};
  }
  static Positions out(const std::vector<Position>& list) { return {copyToBlock(list)}; }
};

/// A bare address, since masks are on the path of every cut.
template <>
struct Wire<MaskView> {
  using Type = Address;
  static MaskView in(Address address) { return bytesAt(address); }
};

template <class Number>
requires std::is_arithmetic_v<Number>
struct Wire<std::vector<Number>> {
  using Type = Address;
  static std::vector<Number> in(Address address) {
    const auto block = blockAt<const Number>(address);
    return {block.begin(), block.end()};
  }
  static Address out(const std::vector<Number>& numbers) { return copyToBlock(numbers); }
};

/// A short list, as an array.
template <class Item>
requires std::is_class_v<Item>
struct Wire<std::vector<Item>> {
  using Type = Typed<std::vector<Item>>;
  static Type out(const std::vector<Item>& items) {
    Type array(emscripten::val::array());
    for (unsigned index = 0; index < items.size(); ++index)
      array.set(index, Wire<Item>::out(items[index]));
    return array;
  }
};

/// Null is the empty text.
template <>
struct Wire<const char*> {
  using Type = Typed<const char*>;
  static Type out(const char* text) { return Type(emscripten::val(text == nullptr ? "" : text)); }
};

/// Declares `Struct` as a value object.
template <class Struct>
class Record : public emscripten::value_object<Struct> {
 public:
  using emscripten::value_object<Struct>::value_object;

  /// `path` is a member, or a member and one of its own.
  template <auto... path>
  Record& member(const char* name) {
    using Native = std::remove_cvref_t<decltype((std::declval<Struct&>().*....*path))>;
    if constexpr (sizeof...(path) == 1 && std::is_same_v<Native, WireType<Native>>) {
      // Such fields share their code, which is less to compile after a global reset.
      this->field(name, path...);
    } else {
      convert<Native, path...>(name);
    }
    return *this;
  }

 private:
  template <class Native, auto... path>
  void convert(const char* name) {
    using Type = WireType<Native>;
    // Embind asks for both directions of every field.
    Type (*get)(const Struct&) = []([[maybe_unused]] const Struct& record) {
      if constexpr (GoesOut<Native>)
        return Wire<Native>::out((record.*....*path));
      else
        return Type();
    };
    void (*set)(Struct&, const Type&) = []([[maybe_unused]] Struct& record,
                                           [[maybe_unused]] const Type& value) {
      if constexpr (ComesIn<Native>) (record.*....*path) = Wire<Native>::in(value);
    };
    this->field(name, get, set);
  }
};

/// A `Result`, from which JavaScript throws the error or takes the value.
template <class Value>
struct Outcome {
  std::optional<Error> error;
  Value value{};

  Outcome() = default;
  Outcome(Result<Value> result) : value(std::move(*result)) {
    if (!result) error = result.error();
  }
};

template <class Value>
void declareOutcome(const char* name) {
  Record<Outcome<Value>>(name)
      .template member<&Outcome<Value>::error>("error")
      .template member<&Outcome<Value>::value>("value");
}

/// Declares a function whose result is moved across, and not copied.
template <class Function>
void declareFunction(const char* signature, Function function) {
  emscripten::function(signature, function, emscripten::return_value_policy::take_ownership());
}

}  // namespace bastion::bindings
