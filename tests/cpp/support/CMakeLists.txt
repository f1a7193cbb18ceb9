# Rooms and oracles for tests, benchmarks and fuzzers. Free of any test framework.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(bastion_test_support STATIC ${sources})
target_compile_features(bastion_test_support PUBLIC cxx_std_20)
target_include_directories(bastion_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(bastion_test_support PUBLIC bastion_running bastion_colony)
target_compile_definitions(
  bastion_test_support
  PRIVATE BASTION_FIXTURE_ROOMS="${PROJECT_SOURCE_DIR}/tests/fixtures/rooms.json")
