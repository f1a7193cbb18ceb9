# Flags for modules that load synchronously in the game's sandbox. Load time follows size, so
# exceptions and the names of types stay out.

set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
# The inner loops, for which speed matters more than size, and then the code that feeds them.
set_source_files_properties(src/cut/dinic.cpp src/cut/unit_cut.cpp src/cut/weighted_cut.cpp
  src/grid/bitboard.cpp src/grid/patch.cpp src/grid/walks.cpp
  src/plan/enclosure/estimate.cpp src/plan/stages/labs.cpp src/plan/stages/draft.cpp
  src/plan/judge/chokes.cpp src/plan/judge/hauler_walk.cpp
  src/plan/stages/router.cpp src/plan/stages/street_cost.cpp
  src/plan/stages/stamping.cpp src/plan/stages/streets.cpp src/plan/stages/towers.cpp
  src/running/fill_graph.cpp src/running/fill_tour.cpp
  src/colony/colony_map.cpp src/colony/roads.cpp src/colony/earnings.cpp
  src/search/distance_map.cpp src/search/distance_transform.cpp
  PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(src/cut/general_cut.cpp src/cut/split_graph.cpp src/cut/terminals.cpp
  src/grid/board.cpp PROPERTIES COMPILE_OPTIONS -Os)
add_compile_options(-flto -fno-exceptions -fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
if(BASTION_SIMD)
  set(wasm_features -msimd128)
else()
  set(wasm_features -mno-bulk-memory -mno-bulk-memory-opt -mno-sign-ext -mno-nontrapping-fptoint)
endif()
add_compile_options(${wasm_features})

# A module is the folder of its name in bindings/, and the layers that follow that name.
function(bastion_wasm_module name)
  file(GLOB sources CONFIGURE_DEPENDS bindings/${name}/*.cpp)
  add_executable(${name} bindings/block.cpp ${sources})
  target_include_directories(${name} PRIVATE bindings)
  target_link_libraries(${name} PRIVATE ${ARGN} embind)
  set(shims ${PROJECT_SOURCE_DIR}/bindings/host_shims.js)
  set(blocks ${PROJECT_SOURCE_DIR}/bindings/embind_blocks.js)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/wasm LINK_DEPENDS "${shims};${blocks}")
  target_link_options(${name} PRIVATE -O3 -flto -fno-exceptions -fno-rtti ${wasm_features} --no-entry
    -sMODULARIZE=1 -sENVIRONMENT=web -sWASM_ASYNC_COMPILATION=0 -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH=1 -sSUPPORT_LONGJMP=0 -sINITIAL_HEAP=512KB -sSTACK_SIZE=256KB -sMALLOC=emmalloc
    -sINCOMING_MODULE_JS_API=wasmBinary -sTEXTDECODER=1 -sWASM_BIGINT=0
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32 -sDYNAMIC_EXECUTION=0 -Wno-version-check -sEMBIND_AOT=1
    # Closure halves the glue. It would refuse Embind's undefined `dynCallLegacy`, which only 64-bit arguments reach.
    --closure=1 --closure-args=--jscomp_off=undefinedVars
    # V8 compiles and optimises a function at a time, on demand, so large ones must stay apart.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40
    --emit-tsd=${name}.d.ts --pre-js=${shims} --js-library=${blocks})
endfunction()
