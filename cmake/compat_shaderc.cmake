# The replacement for shaderc's C library. docs/shaderc-library.md describes it.

include(${CMAKE_CURRENT_LIST_DIR}/compat_fallback.cmake)
find_package(Threads REQUIRED)
find_package(SPIRV-Tools QUIET)

block()
set(source_directory ${PROJECT_SOURCE_DIR}/src/compat/shaderc)
set(output_directory ${PROJECT_BINARY_DIR}/compat)
set(generated_directory ${PROJECT_BINARY_DIR}/compat_shaderc)
set(header ${source_directory}/include/shaderc/shaderc.h)
set(shaderc_version 2026.3)  # The release whose interface this implements.

hlspv_sources(sources ${source_directory})
add_library(hlspv_shaderc_objects OBJECT ${sources})
target_include_directories(hlspv_shaderc_objects PRIVATE ${source_directory}/include)
target_link_libraries(hlspv_shaderc_objects PRIVATE hlspv_library hlspv_fallback)
set_target_properties(hlspv_shaderc_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# Programs link shaderc_combined with no other library, so it contains all of its dependencies.
add_library(hlspv_shaderc_combined STATIC
  $<TARGET_OBJECTS:hlspv_shaderc_objects> $<TARGET_OBJECTS:hlspv_fallback> $<TARGET_OBJECTS:hlspv_objects>)
target_link_libraries(hlspv_shaderc_combined INTERFACE Threads::Threads ${CMAKE_DL_LIBS})

add_library(hlspv_shaderc_shared SHARED $<TARGET_OBJECTS:hlspv_shaderc_objects>)
target_link_libraries(hlspv_shaderc_shared PRIVATE hlspv_library hlspv_fallback Threads::Threads)
set_target_properties(hlspv_shaderc_shared PROPERTIES SOVERSION 1)

foreach(name shaderc_combined shaderc_shared)
  add_library(hlspv::${name} ALIAS hlspv_${name})
  target_include_directories(hlspv_${name} INTERFACE ${source_directory}/include)
  set_target_properties(hlspv_${name} PROPERTIES OUTPUT_NAME ${name} ARCHIVE_OUTPUT_DIRECTORY ${output_directory}
    LIBRARY_OUTPUT_DIRECTORY ${output_directory} RUNTIME_OUTPUT_DIRECTORY ${output_directory})
endforeach()

if(TARGET SPIRV-Tools-static)
  target_compile_definitions(hlspv_shaderc_objects PRIVATE HLSPV_HAS_SPIRV_TOOLS)
  target_link_libraries(hlspv_shaderc_objects PRIVATE SPIRV-Tools-static)
  target_link_libraries(hlspv_shaderc_shared PRIVATE SPIRV-Tools-static)
  get_target_property(is_imported SPIRV-Tools-static IMPORTED)
  if(NOT is_imported)
    target_sources(hlspv_shaderc_combined PRIVATE $<TARGET_OBJECTS:SPIRV-Tools-static>)
  else()
    get_target_property(archive SPIRV-Tools-static LOCATION)
    if(MSVC)
      set_target_properties(hlspv_shaderc_combined PROPERTIES STATIC_LIBRARY_OPTIONS ${archive})
    else()
      # ar cannot nest archives. Members may have no timestamps, so the hash in their path triggers a rebuild.
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archive})
      file(MD5 ${archive} archive_hash)
      file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${generated_directory}/${archive_hash} PATTERNS *.o*)
      file(GLOB members ${generated_directory}/${archive_hash}/*)
      target_sources(hlspv_shaderc_combined PRIVATE ${members})
    endif()
  endif()
endif()

# The shared library exports only the functions that the header declares.
if(WIN32)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} declarations)
  string(REGEX MATCHALL "shaderc_[a-z0-9_]+\\(" exports "${declarations}")
  list(JOIN exports "\n" exports)
  string(REPLACE "(" "" exports "${exports}")
  file(CONFIGURE OUTPUT ${generated_directory}/exports.def CONTENT "EXPORTS\n@exports@\n" @ONLY)
  target_sources(hlspv_shaderc_shared PRIVATE ${generated_directory}/exports.def)
  target_link_options(hlspv_shaderc_shared PRIVATE $<$<BOOL:${MINGW}>:-static>)
elseif(APPLE)
  target_link_options(hlspv_shaderc_shared PRIVATE "LINKER:-exported_symbol,_shaderc_*")
else()
  file(CONFIGURE OUTPUT ${generated_directory}/exports.map CONTENT "{ global: shaderc_*; local: *; };\n")
  target_link_options(hlspv_shaderc_shared PRIVATE
    LINKER:--version-script=${generated_directory}/exports.map LINKER:--gc-sections)
endif()

# Upstream's static library, and the shared one of Debian and conda-forge, are named shaderc.
set(links)
macro(hlspv_link_shaderc_name link original)
  file(MAKE_DIRECTORY ${output_directory})
  file(CREATE_LINK ${original} ${output_directory}/${link} SYMBOLIC)
  list(APPEND links ${output_directory}/${link})
endmacro()
if(UNIX)
  hlspv_link_shaderc_name(libshaderc.a libshaderc_combined.a)
endif()
if(APPLE)
  hlspv_link_shaderc_name(libshaderc.dylib libshaderc_shared.1.dylib)
  hlspv_link_shaderc_name(libshaderc.1.dylib libshaderc_shared.1.dylib)
elseif(UNIX)
  hlspv_link_shaderc_name(libshaderc.so libshaderc_shared.so.1)
  hlspv_link_shaderc_name(libshaderc.so.1 libshaderc_shared.so.1)
endif()

if(HLSPV_INSTALL)
  set(library_directory ${CMAKE_INSTALL_LIBDIR}/hlspv)
  install(TARGETS hlspv_shaderc_shared hlspv_shaderc_combined DESTINATION ${library_directory})
  install(FILES ${links} DESTINATION ${library_directory})
  if(WIN32)
    install(FILES $<TARGET_FILE:hlspv_shaderc_combined> DESTINATION ${library_directory}
            RENAME ${CMAKE_STATIC_LIBRARY_PREFIX}shaderc${CMAKE_STATIC_LIBRARY_SUFFIX})
  endif()
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hlspv/compat/shaderc)

  file(RELATIVE_PATH includes_from_libraries
    ${CMAKE_INSTALL_FULL_LIBDIR}/hlspv ${CMAKE_INSTALL_FULL_INCLUDEDIR}/hlspv/compat)
  set(static_libraries shaderc_combined ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES} ${CMAKE_DL_LIBS})
  list(FILTER static_libraries INCLUDE REGEX "^(shaderc_combined|stdc\\+\\+|c\\+\\+|m|dl)$")
  list(JOIN static_libraries " -l" static_flags)
  foreach(package shaderc shaderc_static shaderc_combined)
    set(link_flags "-l${static_flags} -pthread")
    if(package STREQUAL "shaderc")
      set(link_flags -lshaderc_shared)
    endif()
    configure_file(${source_directory}/shaderc.pc.in ${generated_directory}/${package}.pc @ONLY)
    install(FILES ${generated_directory}/${package}.pc DESTINATION ${library_directory}/pkgconfig)
  endforeach()
endif()
endblock()

function(hlspv_add_shaderc_tests)
  find_package(GTest REQUIRED)
  add_library(hlspv_mock_shaderc MODULE tests/compat/mock_shaderc.cpp)
  target_include_directories(hlspv_mock_shaderc PRIVATE src/compat/shaderc/include)
  set_target_properties(hlspv_mock_shaderc PROPERTIES
    OUTPUT_NAME shaderc LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/mock_shaderc)

  add_library(hlspv_shaderc_test_cases OBJECT tests/compat/shaderc_test.cpp tests/compat/fallback_test.cpp)
  target_link_libraries(hlspv_shaderc_test_cases PUBLIC hlspv_shaderc_shared hlspv_fallback hlspv_runner)
  target_compile_definitions(hlspv_shaderc_test_cases PRIVATE
    HLSPV_MOCK_SHADERC="$<TARGET_FILE:hlspv_mock_shaderc>"
    HLSPV_SHADERC_SHARED="$<TARGET_FILE:hlspv_shaderc_shared>"
    HLSPV_SHADERC_CLIENT="$<TARGET_FILE:hlspv_shaderc_client>")

  # Links the archive by its path, as FindVulkan does, so that the target's dependencies cannot help.
  add_executable(hlspv_shaderc_client tests/compat/shaderc_client.cpp)
  target_include_directories(hlspv_shaderc_client PRIVATE src/compat/shaderc/include)
  target_link_libraries(hlspv_shaderc_client PRIVATE $<TARGET_FILE:hlspv_shaderc_combined> Threads::Threads)
  add_dependencies(hlspv_shaderc_client hlspv_shaderc_combined)

  # Only these tests, for a faster build.
  add_executable(hlspv_shaderc_tests EXCLUDE_FROM_ALL)
  foreach(program hlspv_tests hlspv_shaderc_tests)
    target_link_libraries(${program} PRIVATE hlspv_shaderc_test_cases hlspv_runner)
    add_dependencies(${program} hlspv_mock_shaderc hlspv_shaderc_client)
  endforeach()
endfunction()

if(HLSPV_TESTS)
  cmake_language(DEFER CALL hlspv_add_shaderc_tests)  # After tests/CMakeLists.txt defines hlspv_tests.
endif()
