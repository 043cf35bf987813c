cmake_minimum_required(VERSION 3.25)
project(hlspv VERSION 0.1.0 DESCRIPTION "A fast HLSL to SPIR-V compiler for Vulkan" LANGUAGES CXX)

# As part of another project, only the library is built.
option(HLSPV_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(HLSPV_TESTS "Build the tests, examples and tools" ${PROJECT_IS_TOP_LEVEL})
option(HLSPV_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${HLSPV_WARNINGS_AS_ERRORS})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

include(cmake/library.cmake)
if(HLSPV_PROGRAM)
  include(cmake/program.cmake)
endif()
if(HLSPV_TESTS AND EXISTS ${PROJECT_SOURCE_DIR}/tests/CMakeLists.txt)
  enable_testing()
  add_subdirectory(tools)
  add_subdirectory(tests)
endif()
