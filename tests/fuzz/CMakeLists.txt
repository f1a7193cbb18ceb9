# One libFuzzer program for each file. They need Clang.
file(GLOB targets CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS targets)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE bastion_test_support)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
