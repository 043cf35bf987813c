find_package(benchmark REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/glslang.cmake)
find_program(HLSPV_GLSLANG_PROGRAM NAMES glslang glslangValidator DOC "The glslang executable to benchmark against")

hlspv_sources(bench_sources ${PROJECT_SOURCE_DIR}/bench)
add_executable(hlspv_bench ${bench_sources} ${PROJECT_SOURCE_DIR}/tests/support/test_files.cpp)
target_include_directories(hlspv_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(hlspv_bench PRIVATE hlspv::hlspv hlspv_internals benchmark::benchmark)
target_compile_definitions(hlspv_bench PRIVATE
  HLSPV_PROGRAM="$<TARGET_FILE:hlspv>"
  HLSPV_SHADERS="${CMAKE_CURRENT_SOURCE_DIR}/shaders"
  HLSPV_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}/scratch"
  HLSPV_GLSLANG_PROGRAM="$<$<BOOL:${HLSPV_GLSLANG_PROGRAM}>:${HLSPV_GLSLANG_PROGRAM}>")
add_dependencies(hlspv_bench hlspv)
if(TARGET hlspv_glslang)
  target_link_libraries(hlspv_bench PRIVATE hlspv_glslang)
  target_compile_definitions(hlspv_bench PRIVATE HLSPV_GLSLANG_LIBRARY)
endif()
