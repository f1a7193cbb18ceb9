find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_executable(bastion_bench ${sources})
target_link_libraries(bastion_bench PRIVATE bastion_test_support benchmark::benchmark_main)
