# hlspv_add_shaders(<target> SOURCES <file>... [EMBED] [OUTPUT_DIRECTORY <folder>] [OPTIONS <flag>...])
#
# Compiles each source before <target> is built, and again when it or a file that it includes changes.
# `sky.frag.hlsl` becomes `sky.frag.spv`, or with EMBED `sky.frag.h`, which defines the array `sky_frag`
# and is on the target's include path. A target that does not exist yet is made, and built by default.
function(hlspv_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 shaders EMBED OUTPUT_DIRECTORY "SOURCES;OPTIONS")
  if(shaders_UNPARSED_ARGUMENTS OR NOT shaders_SOURCES)
    message(FATAL_ERROR "usage: hlspv_add_shaders(<target> SOURCES <file>... [EMBED] [OUTPUT_DIRECTORY <folder>] [OPTIONS <flag>...])")
  endif()
  if(NOT TARGET hlspv::program)
    message(FATAL_ERROR "hlspv_add_shaders needs the hlspv program: set HLSPV_PROGRAM to ON before adding hlspv")
  endif()
  if(NOT shaders_OUTPUT_DIRECTORY)
    set(shaders_OUTPUT_DIRECTORY shaders)
  endif()
  cmake_path(ABSOLUTE_PATH shaders_OUTPUT_DIRECTORY BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_VARIABLE folder)
  if(NOT TARGET ${target})
    add_custom_target(${target} ALL)
  endif()

  foreach(source IN LISTS shaders_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source FILENAME name)
    string(REGEX REPLACE "\\.hlsl$" "" name "${name}")
    string(MAKE_C_IDENTIFIER "${name}" array)
    set(output "${folder}/${name}.spv")
    set(dxc_flags -Fo)
    set(glslang_flags -o)
    if(shaders_EMBED)
      set(output "${folder}/${name}.h")
      set(dxc_flags -Vn ${array} -Fh)
      set(glslang_flags --vn ${array} -o)
    endif()
    set(flags --depfile "${output}.d" ${glslang_flags})
    if(shaders_OPTIONS MATCHES "^dxc(;|$)")
      set(flags -spirv -MF "${output}.d" ${dxc_flags})
    endif()
    add_custom_command(
      OUTPUT "${output}"
      COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
      COMMAND hlspv::program ${shaders_OPTIONS} "${source}" ${flags} "${output}"
      DEPENDS "${source}" hlspv::program
      DEPFILE "${output}.d"
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
      COMMENT "Compiling shader ${name}"
      COMMAND_EXPAND_LISTS VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endforeach()

  get_target_property(type ${target} TYPE)
  if(shaders_EMBED AND NOT type STREQUAL "UTILITY")
    target_include_directories(${target} PRIVATE "${folder}")
  endif()
endfunction()
