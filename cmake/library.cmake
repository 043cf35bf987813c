# The library. Its dependencies are header-only, so only the thread library is passed on to those who link it.

find_package(Threads REQUIRED)

# What the library's sources need, and any code that includes its private headers.
add_library(hlspv_internals INTERFACE)
target_include_directories(hlspv_internals INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_include_directories(hlspv_internals SYSTEM INTERFACE
  ${HLSPV_FMT_HEADERS} ${HLSPV_ROBIN_MAP_HEADERS} ${HLSPV_UTFCPP_HEADERS} ${HLSPV_SPIRV_HEADERS})
target_compile_definitions(hlspv_internals INTERFACE HLSPV_VERSION="${PROJECT_VERSION}")
# Renames the namespaces of robin-map and utfcpp, so that they cannot collide with other versions that
# the application links.
target_compile_definitions(hlspv_internals INTERFACE tsl=hlspv_tsl utf8=hlspv_utf8)
# Constant folding needs each floating-point operation rounded on its own, whatever an enclosing project sets.
target_compile_options(hlspv_internals INTERFACE "$<IF:$<BOOL:${MSVC}>,/fp:precise,-fno-fast-math;-ffp-contract=off>")
include(cmake/spirv_grammar.cmake)
hlspv_add_spirv_grammar(hlspv_internals)

file(GLOB library_directories RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*)
list(FILTER library_directories EXCLUDE REGEX "^src/(cli|compat)$")
hlspv_sources(library_sources RECURSE ${library_directories})

function(hlspv_add_objects name)
  add_library(${name} OBJECT ${library_sources})
  target_link_libraries(${name} PRIVATE hlspv_internals)
  set_target_properties(${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

function(hlspv_add_library name type export_name objects)
  add_library(${name} ${type} $<TARGET_OBJECTS:${objects}>)
  add_library(hlspv::${export_name} ALIAS ${name})
  target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${name} PRIVATE Threads::Threads)
  # The public headers require an older standard than the sources, so that an engine need not change its own.
  target_compile_features(${name} INTERFACE cxx_std_20)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME hlspv EXPORT_NAME ${export_name})
  if(EMSCRIPTEN)
    # The default is 64 KB. StackGuard::kSmallStackDepth relies on this size.
    target_link_options(${name} INTERFACE -sSTACK_SIZE=8MB)
  endif()
endfunction()

hlspv_add_objects(hlspv_objects)
hlspv_add_library(hlspv_library STATIC hlspv hlspv_objects)

if(HLSPV_INSTALL)
  # Both libraries share their objects, except that a static library must not contain dllexport.
  set(shared_objects hlspv_objects)
  if(WIN32)
    set(shared_objects hlspv_shared_objects)
    hlspv_add_objects(${shared_objects})
  endif()
  target_compile_definitions(${shared_objects} PRIVATE HLSPV_BUILDING_SHARED)
  hlspv_add_library(hlspv_shared SHARED shared ${shared_objects})
  set_target_properties(hlspv_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(MSVC)
    # Otherwise its import library and the static library would both be hlspv.lib.
    set_target_properties(hlspv_shared PROPERTIES OUTPUT_NAME hlspv_shared)
  endif()
endif()
