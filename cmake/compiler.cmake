# Checks the compiler, and sets the options that all of the project's sources need.

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# No newer cross-compiler for Windows is packaged.
if(MINGW)
  set(minimum_GNU 15)
else()
  set(minimum_GNU 16)
endif()
set(minimum_Clang 22)

# A platform's SDK determines its compiler, so there the features are tested instead of the version.
if(EMSCRIPTEN OR ANDROID OR MSVC OR NOT DEFINED minimum_${CMAKE_CXX_COMPILER_ID})
  if(NOT HLSPV_HAS_REQUIRED_FEATURES)
    try_compile(HLSPV_HAS_REQUIRED_FEATURES SOURCES ${CMAKE_CURRENT_LIST_DIR}/required_features.cpp
                OUTPUT_VARIABLE compiler_output)
  endif()
  if(NOT HLSPV_HAS_REQUIRED_FEATURES)
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} lacks a C++23 feature that hlspv uses:\n${compiler_output}")
  endif()
elseif(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${minimum_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "hlspv needs GCC ${minimum_GNU} or Clang ${minimum_Clang}, but ${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}")
endif()

if(MSVC)
  add_compile_options(/utf-8 /bigobj)
  add_compile_options("$<$<CXX_COMPILER_ID:MSVC>:/permissive-;/Zc:preprocessor;/constexpr:steps10000000>")
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
elseif(PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
  # GCC raises this for copies of an empty std::optional.
  add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-maybe-uninitialized>)
endif()
