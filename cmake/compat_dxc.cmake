# The replacement for DXC's library. docs/dxc-library.md describes it.

include(${CMAKE_CURRENT_LIST_DIR}/compat_fallback.cmake)

# Gives `target` DXC's file name and exports.
function(hlspv_export_dxc_interface target output_directory)
  set(directory ${PROJECT_SOURCE_DIR}/src/compat/dxc)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME dxcompiler CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    ARCHIVE_OUTPUT_DIRECTORY ${output_directory} LIBRARY_OUTPUT_DIRECTORY ${output_directory}
    RUNTIME_OUTPUT_DIRECTORY ${output_directory})
  if(WIN32)
    set_target_properties(${target} PROPERTIES PREFIX "")
    target_sources(${target} PRIVATE ${directory}/exports.def)
    target_link_options(${target} PRIVATE "$<$<BOOL:${MINGW}>:-static;LINKER:--gc-sections>")
  elseif(APPLE)
    target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_DxcCreateInstance*" LINKER:-dead_strip)
  else()
    target_link_options(${target} PRIVATE LINKER:--version-script=${directory}/exports.map LINKER:--gc-sections)
  endif()
endfunction()

hlspv_sources(dxc_sources ${PROJECT_SOURCE_DIR}/src/compat/dxc)
add_library(hlspv_dxcompiler SHARED ${dxc_sources})
add_library(hlspv::dxcompiler ALIAS hlspv_dxcompiler)
target_link_libraries(hlspv_dxcompiler PRIVATE hlspv_library hlspv_internals hlspv_fallback $<$<BOOL:${WIN32}>:ole32>)
hlspv_export_dxc_interface(hlspv_dxcompiler ${PROJECT_BINARY_DIR}/compat)

if(HLSPV_INSTALL)
  install(TARGETS hlspv_dxcompiler DESTINATION ${CMAKE_INSTALL_LIBDIR}/hlspv)
endif()

# These two need no test framework, so a cross build can name them as targets too.
add_executable(hlspv_dxc_probe EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/compat/dxc/probe.cpp)
target_include_directories(hlspv_dxc_probe PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(hlspv_dxc_probe PRIVATE Threads::Threads ${CMAKE_DL_LIBS} $<$<BOOL:${WIN32}>:ole32>)
target_link_options(hlspv_dxc_probe PRIVATE $<$<BOOL:${MINGW}>:-static>)

add_library(hlspv_mock_dxcompiler MODULE EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/compat/dxc/mock_library.cpp)
target_include_directories(hlspv_mock_dxcompiler PRIVATE ${PROJECT_SOURCE_DIR}/src)
hlspv_export_dxc_interface(hlspv_mock_dxcompiler ${PROJECT_BINARY_DIR}/tests/mock_dxc)
add_dependencies(hlspv_dxc_probe hlspv_dxcompiler hlspv_mock_dxcompiler)

function(hlspv_add_dxc_tests)
  find_package(GTest REQUIRED)
  add_library(hlspv_dxc_test_cases OBJECT tests/compat/dxc_test.cpp)
  target_link_libraries(hlspv_dxc_test_cases PRIVATE hlspv_runner)
  target_compile_definitions(hlspv_dxc_test_cases PRIVATE
    HLSPV_DXC_LIBRARY="$<TARGET_FILE:hlspv_dxcompiler>"
    HLSPV_MOCK_DXC_LIBRARY="$<TARGET_FILE:hlspv_mock_dxcompiler>"
    HLSPV_DXC_PROBE="$<TARGET_FILE:hlspv_dxc_probe>")
  target_link_libraries(hlspv_tests PRIVATE hlspv_dxc_test_cases)
  add_dependencies(hlspv_tests hlspv_dxc_probe)
endfunction()

if(HLSPV_TESTS)
  cmake_language(DEFER CALL hlspv_add_dxc_tests)  # After tests/CMakeLists.txt defines hlspv_tests.
endif()
