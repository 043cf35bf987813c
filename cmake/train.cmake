# Runs PROGRAM on the training shaders, so that it writes its profile to the directory PROFILE.
cmake_minimum_required(VERSION 4.4)

file(GLOB old_counts ${PROFILE}/*.gcda)
file(REMOVE ${PROFILE}/out.spv ${old_counts})

# The exit status is ignored, since many tests expect an error.
function(compile)
  set(output -o)
  if(ARGV0 STREQUAL "dxc")
    set(output -spirv -Fo)
  endif()
  execute_process(COMMAND ${PROGRAM} ${ARGV} ${output} ${PROFILE}/out.spv OUTPUT_QUIET ERROR_QUIET TIMEOUT 10)
endfunction()

# Shaders that resemble an engine's dominate the profile. The benchmark's are excluded, so that it stays unbiased.
file(GLOB typical tools/training/*.hlsl examples/demo/*.hlsl)
foreach(round RANGE 1 5)
  foreach(shader ${typical})
    compile(${shader})
    string(REGEX MATCH "\\.(v|f|c)[a-z]+\\.hlsl$" suffix ${shader})
    string(REPLACE f p letter ${CMAKE_MATCH_1})
    compile(dxc -T ${letter}s_6_0 ${shader})
  endforeach()
endforeach()

# The tests reach every feature, so none is treated as cold and optimized for size.
file(GLOB_RECURSE tests tests/shaders/*.hlsl)
foreach(shader ${tests})
  file(STRINGS ${shader} run LIMIT_COUNT 1 REGEX "^// RUN")
  string(REGEX REPLACE "^// RUN[^:]*:|\\|.*" "" run "${run}")
  separate_arguments(flags UNIX_COMMAND "${run}")
  if(NOT run MATCHES "dxc|glslc|-S" AND NOT shader MATCHES "\\.[a-z]+\\.hlsl$")
    list(APPEND flags -S comp)
  endif()
  compile(${flags} ${shader})
endforeach()
