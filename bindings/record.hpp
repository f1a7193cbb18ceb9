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

/// `Type` is what JavaScript sees. A type that crosses in one direction only lacks `in` or `out`.
template <class Native>
struct Wire {
  using Type = Native;
  static Native in(const Type& value) { return value; }
  static Type out(const Native& value) { return value; }
};

template <class Native>
using WireType = typename Wire<Native>::Type;

/// A JavaScript value that `register_type` gives a TypeScript type of its own.
template <class Native>
struct Typed : emscripten::val {
  explicit Typed(emscripten::val value = {}) : emscripten::val(std::move(value)) {}
};

using Positions = Block<Position>;

template <>
struct Wire<MaskView> {
  using Type = Bytes;
  static MaskView in(Bytes block) { return block.elements(); }
};

/// The base of the `Wire` of a list that crosses as a block.
template <class Element>
struct AsBlock {
  using Type = Block<Element>;
  static std::vector<Element> in(Type block) {
    const std::span<Element> elements = block.elements();
    return {elements.begin(), elements.end()};
  }
  static Type out(const std::vector<Element>& list) { return copyToBlock(list); }
};

template <>
struct Wire<std::vector<Position>> : AsBlock<Position> {};
template <>
struct Wire<std::vector<int>> : AsBlock<int> {};
template <>
struct Wire<Mask> : AsBlock<std::uint8_t> {};

/// Any other list is short, and crosses as an array.
template <class Item>
struct Wire<std::vector<Item>> {
  using Type = Typed<std::vector<Item>>;
  static Type out(const std::vector<Item>& items) {
    Type array(emscripten::val::array());
    for (unsigned index = 0; index < items.size(); ++index)
      array.set(index, Wire<Item>::out(items[index]));
    return array;
  }
};

/// The base of the `Wire` of a short list that comes in as an array.
template <class Item>
struct FromArray {
  using Type = Typed<std::vector<Item>>;
  static std::vector<Item> in(const Type& array) { return emscripten::vecFromJSArray<Item>(array); }
};

/// A list or a board that may be left out crosses as a block, whose address is then 0.
template <class Native>
struct OptionalBlock {
  using Type = WireType<Native>;
  static std::optional<Native> in(Type block) {
    return block.address == 0 ? std::nullopt : std::optional(Wire<Native>::in(block));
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
      if constexpr (requires { &Wire<Native>::out; })
        return Wire<Native>::out((record.*....*path));
      else
        return Type();
    };
    void (*set)(Struct&, const Type&) = []([[maybe_unused]] Struct& record,
                                           [[maybe_unused]] const Type& value) {
      if constexpr (requires { &Wire<Native>::in; }) (record.*....*path) = Wire<Native>::in(value);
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
