# The command-line program and its helpers.

option(HLSPV_STATIC_PROGRAM "Link the program statically, which halves the time of a typical run" ${LINUX})
option(HLSPV_TUNED_PROGRAM "Give the program a copy of the library of its own, optimized as a whole" OFF)
option(HLSPV_PROFILE_GUIDED "With GCC, also optimize the program and libraries with a recorded profile" OFF)

find_package(Threads REQUIRED)
find_package(SPIRV-Tools QUIET)

hlspv_sources(command_line_sources src/cli)
list(APPEND command_line_sources ${PROJECT_SOURCE_DIR}/src/compat/fallback.cpp)
add_library(hlspv_command_line STATIC ${command_line_sources})
target_include_directories(hlspv_command_line SYSTEM PUBLIC ${HLSPV_JSON_HEADERS})
target_link_libraries(hlspv_command_line PUBLIC hlspv_internals Threads::Threads)

function(hlspv_add_program name directory)
  hlspv_sources(sources src/cli/${directory})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE hlspv_command_line ${ARGN})
  if(MINGW)
    # The programs that take paths start in wmain.
    target_link_options(${name} PRIVATE -static $<$<NOT:$<STREQUAL:${directory},doc_generator>>:-municode>)
  endif()
endfunction()

hlspv_add_program(hlspv main)
add_executable(hlspv::program ALIAS hlspv)
if(HLSPV_STATIC_PROGRAM)
  target_link_options(hlspv PRIVATE -static -Wl,--gc-sections,-z,norelro,-z,noseparate-code)
  # GCC's static start-up code registers the unwind tables, which reads every entry. Wrapping leaves its weak references
  # null, so that the unwinder uses the index in .eh_frame_hdr instead, as in a dynamically linked program.
  if(LINUX)
    target_link_options(hlspv PRIVATE -Wl,--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
  endif()
endif()
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(hlspv PRIVATE HLSPV_SYSTEM_ALLOCATOR)
endif()
if(UNIX)
  set(program_links hlspv-glslc hlspv-dxc)
endif()
foreach(link ${program_links})
  file(CREATE_LINK hlspv ${PROJECT_BINARY_DIR}/${link} SYMBOLIC)
endforeach()

add_custom_target(hlspv_programs DEPENDS hlspv)

# Validation and disassembly live in a second program, so that a plain compile does not load them.
if(SPIRV-Tools_FOUND)
  hlspv_add_program(hlspv-spirv-tools spirv_tools_main SPIRV-Tools-static)
  add_dependencies(hlspv_programs hlspv-spirv-tools)
endif()

# Prints the command-line reference, the manual page and the shell completions.
hlspv_add_program(hlspv_describe doc_generator)

if(HLSPV_TUNED_PROGRAM)
  include(cmake/tuning.cmake)
else()
  target_link_libraries(hlspv_command_line PUBLIC hlspv_library)
endif()
