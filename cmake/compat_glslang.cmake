# glslang's C++ interface over hlspv. docs/glslang-api.md describes both targets.

# hlspv::glslang_api: the interface in its own namespace, for programs that also use the real glslang.
hlspv_sources(glslang_api_sources src/compat/glslang)
add_library(hlspv_glslang_api STATIC ${glslang_api_sources})
add_library(hlspv::glslang_api ALIAS hlspv_glslang_api)
target_include_directories(hlspv_glslang_api PRIVATE src PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(hlspv_glslang_api PRIVATE hlspv_library)
target_compile_features(hlspv_glslang_api INTERFACE cxx_std_17)
set_target_properties(hlspv_glslang_api PROPERTIES
  OUTPUT_NAME hlspv-glslang EXPORT_NAME glslang_api ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/compat
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# hlspv::glslang: also the headers that have glslang's paths and scopes.
add_library(hlspv_glslang_headers INTERFACE)
add_library(hlspv::glslang ALIAS hlspv_glslang_headers)
target_include_directories(hlspv_glslang_headers INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/hlspv/compat>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/hlspv/compat>)
target_link_libraries(hlspv_glslang_headers INTERFACE hlspv_glslang_api)
set_target_properties(hlspv_glslang_headers PROPERTIES EXPORT_NAME glslang)

if(HLSPV_INSTALL)
  install(TARGETS hlspv_glslang_api hlspv_glslang_headers EXPORT hlspv
          ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/hlspv INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()

function(hlspv_add_glslang_tests)
  add_library(hlspv_glslang_test_cases OBJECT tests/compat/glslang_test.cpp)
  target_link_libraries(hlspv_glslang_test_cases PUBLIC hlspv::glslang PRIVATE hlspv_runner)
  target_link_libraries(hlspv_tests PRIVATE hlspv_glslang_test_cases)
  # Only these tests, for a faster build.
  add_executable(hlspv_glslang_tests EXCLUDE_FROM_ALL)
  target_link_libraries(hlspv_glslang_tests PRIVATE hlspv_glslang_test_cases hlspv_runner)

  include(${PROJECT_SOURCE_DIR}/cmake/glslang.cmake)
  if(TARGET hlspv_glslang)
    add_executable(hlspv_mixed_glslang tests/compat/glslang_mixed_program.cpp)
    target_link_libraries(hlspv_mixed_glslang PRIVATE hlspv::glslang_api hlspv_glslang)
    add_dependencies(hlspv_glslang_test_cases hlspv_mixed_glslang)
    target_compile_definitions(hlspv_glslang_test_cases PRIVATE
      HLSPV_MIXED_GLSLANG_PROGRAM="$<TARGET_FILE:hlspv_mixed_glslang>")
  endif()
endfunction()

if(HLSPV_TESTS)
  # The targets in tests/ are defined after this file.
  cmake_language(DEFER CALL hlspv_add_glslang_tests)
endif()
