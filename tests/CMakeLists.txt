find_package(GTest REQUIRED)

hlspv_sources(runner_sources runner support)
add_library(hlspv_runner OBJECT ${runner_sources})
target_include_directories(hlspv_runner PUBLIC .)
target_link_libraries(hlspv_runner PUBLIC hlspv_command_line hlspv_internals hlspv_test_environment GTest::gtest)
target_compile_definitions(hlspv_runner PUBLIC
  HLSPV_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  HLSPV_BINARY_DIR="${PROJECT_BINARY_DIR}"
  HLSPV_PROGRAM="${PROJECT_BINARY_DIR}/hlspv"
  HLSPV_DESCRIBE="${PROJECT_BINARY_DIR}/hlspv_describe")

# Only the shader tests, for a faster build.
add_executable(hlspv_shader_tests EXCLUDE_FROM_ALL)
target_link_libraries(hlspv_shader_tests PRIVATE hlspv_runner)

hlspv_sources(test_sources RECURSE api cli generator unit)
add_library(hlspv_test_cases OBJECT ${test_sources})
target_link_libraries(hlspv_test_cases PRIVATE hlspv_runner)

add_executable(hlspv_tests)
target_link_libraries(hlspv_tests PRIVATE hlspv_test_cases hlspv_runner)
add_dependencies(hlspv_tests hlspv_programs hlspv_describe)
add_test(NAME hlspv_tests COMMAND hlspv_tests)
