// Embind registers strings, values, floats and memory views in every module, and brings JavaScript
// for each. Only integers cross this boundary, so these empty definitions take the place of that
// JavaScript, which a bot would parse and run after every global reset.

#include <emscripten/bind.h>

namespace emscripten::internal {

// NOLINTBEGIN(bugprone-reserved-identifier, readability-named-parameter)
extern "C" {
void _embind_register_float(TYPEID, const char*, size_t) {}
void _embind_register_std_string(TYPEID, const char*) {}
void _embind_register_std_wstring(TYPEID, size_t, const char*) {}
void _embind_register_emval(TYPEID) {}
void _embind_register_memory_view(TYPEID, unsigned, const char*) {}
}
// NOLINTEND(bugprone-reserved-identifier, readability-named-parameter)

}  // namespace emscripten::internal
