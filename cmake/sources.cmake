# Sets `result` to the C++ sources of some folders: their files or, with HLSPV_UNITY, one file for each
# folder that includes the others. Unlike CMake's own unity files, these are the same for every target,
# as a recorded profile needs them to be.
function(hlspv_sources result)
  set(all)
  foreach(folder ${ARGN})
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(HLSPV_UNITY AND files)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      list(TRANSFORM files REPLACE "(.+)" "#include \"\\1\"\n")
      string(JOIN "" text ${files})
      set(files ${PROJECT_BINARY_DIR}/unity/${folder}.cpp)
      file(CONFIGURE OUTPUT ${files} CONTENT "@text@" @ONLY)
    endif()
    list(APPEND all ${files})
  endforeach()
  set(${result} ${all} PARENT_SCOPE)
endfunction()

if(HLSPV_UNITY)
  # GCC takes an included source for a header, whose classes should not use an anonymous namespace.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()
