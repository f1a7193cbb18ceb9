find_package(GTest REQUIRED)
include(GoogleTest)

# One executable for each folder, which tests the layer of the same name.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(layer IN LISTS entries)
  if(TARGET bastion_${layer})
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE bastion_${layer} bastion_test_support GTest::gtest_main)
    gtest_discover_tests(${layer}_tests TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST)
  endif()
endforeach()
