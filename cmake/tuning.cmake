# Link-time and profile-guided optimization. The libraries get only the profile, since their users may link
# with another compiler.

add_library(hlspv_tuning INTERFACE)
if(HLSPV_STATIC_PROGRAM)
  target_compile_options(hlspv_tuning INTERFACE -fno-pie)
  target_link_options(hlspv_tuning INTERFACE -no-pie)
endif()

if(NOT MSVC)
  set(link_time_optimization $<IF:$<CXX_COMPILER_ID:GNU>,-flto=auto,-flto=thin>)
endif()
target_sources(hlspv_command_line PRIVATE ${library_sources})
target_link_libraries(hlspv_command_line PUBLIC hlspv_tuning)
target_link_options(hlspv_command_line PUBLIC ${link_time_optimization})
set_target_properties(hlspv_command_line hlspv PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)

if(NOT (HLSPV_PROFILE_GUIDED AND HLSPV_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU") OR CMAKE_CROSSCOMPILING)
  return()
endif()

# An instrumented copy of the program compiles the training shaders. GCC names each profile after the dump
# directory and the source file, so all copies share the former, and unity files keep the latter unique.
set(profile ${PROJECT_BINARY_DIR}/profile)
file(MAKE_DIRECTORY ${profile})
target_compile_options(hlspv_tuning INTERFACE "SHELL:-dumpdir profile/")
hlspv_sources(main_sources src/cli/main)
add_executable(hlspv_instrumented EXCLUDE_FROM_ALL ${main_sources} ${command_line_sources} ${library_sources})
target_include_directories(hlspv_instrumented SYSTEM PRIVATE ${HLSPV_JSON_HEADERS})
target_link_libraries(hlspv_instrumented PRIVATE hlspv_internals hlspv_tuning Threads::Threads)
target_compile_options(hlspv_instrumented PRIVATE -fprofile-generate -fprofile-update=single)
target_link_options(hlspv_instrumented PRIVATE -fprofile-generate)

add_custom_command(
  OUTPUT ${profile}/trained
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:hlspv_instrumented> -DPROFILE=${profile} -P cmake/train.cmake
  COMMAND ${CMAKE_COMMAND} -E touch ${profile}/trained
  DEPENDS hlspv_instrumented cmake/train.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Recording a profile"
  VERBATIM)
add_custom_target(hlspv_profile DEPENDS ${profile}/trained)

# A function whose profile is missing or stale is optimized as usual.
foreach(target hlspv_command_line hlspv_objects)
  add_dependencies(${target} hlspv_profile)
  target_compile_options(${target} PRIVATE "SHELL:-dumpdir profile/" -fprofile-use -Wno-missing-profile -Wno-coverage-mismatch)
endforeach()
