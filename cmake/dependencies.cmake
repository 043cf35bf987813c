# Finds the header-only dependencies, and downloads those that are not installed.
include(FetchContent)

# hlspv_find_headers(name HEADER file [PATH_SUFFIXES suffix...] GITHUB repository commit DIRECTORY directory)
# Sets HLSPV_<name>_HEADERS to the include directory that has the file. If it is not installed, or if
# FETCHCONTENT_SOURCE_DIR_HLSPV_<name> is set, that is the given directory of the repository.
function(hlspv_find_headers name)
  cmake_parse_arguments(PARSE_ARGV 1 option "" "HEADER;DIRECTORY" "PATH_SUFFIXES;GITHUB")
  set(result HLSPV_${name}_HEADERS)
  if(NOT FETCHCONTENT_SOURCE_DIR_HLSPV_${name})
    find_path(${result} ${option_HEADER} PATH_SUFFIXES ${option_PATH_SUFFIXES})
    if(${result})
      return()
    endif()
  endif()

  # The prefix keeps the name distinct from an enclosing project's own declaration of the same library.
  string(TOLOWER hlspv_${name} content)
  list(JOIN option_GITHUB /archive/ archive)
  # SOURCE_SUBDIR has no CMakeLists.txt, so none of the dependency's targets is added.
  FetchContent_Declare(${content} URL https://github.com/${archive}.tar.gz SOURCE_SUBDIR ${option_DIRECTORY})
  FetchContent_MakeAvailable(${content})
  set(directory ${${content}_SOURCE_DIR}/${option_DIRECTORY})
  if(NOT EXISTS ${directory}/${option_HEADER})
    message(FATAL_ERROR "hlspv needs ${option_HEADER}, which is neither installed nor in ${directory}")
  endif()
  set(${result} ${directory} PARENT_SCOPE)
endfunction()

hlspv_find_headers(FMT HEADER fmt/core.h DIRECTORY include
  GITHUB fmtlib/fmt 208219daff58f2a7438f6931cc2ddc358acf33ef) # 12.2.1
hlspv_find_headers(ROBIN_MAP HEADER tsl/robin_map.h DIRECTORY include
  GITHUB Tessil/robin-map bd14e6830a1474fed9d2d03f5c3b0683d818d540) # v1.4.1
hlspv_find_headers(UTFCPP HEADER utf8.h PATH_SUFFIXES utf8cpp DIRECTORY source
  GITHUB nemtrif/utfcpp 7cfa8e2da3fe70422d36b939ff857c24f781d6d7) # v5.0.2
hlspv_find_headers(SPIRV HEADER spirv/unified1/spirv.hpp11 DIRECTORY include
  GITHUB KhronosGroup/SPIRV-Headers fb1379425b16e58dcbdda7be0f8604a7f5cdce78) # vulkan-sdk-1.4.370.0
if(HLSPV_PROGRAM)
  hlspv_find_headers(JSON HEADER nlohmann/json.hpp DIRECTORY single_include
    GITHUB nlohmann/json 55f93686c01528224f448c19128836e7df245f72) # v3.12.0
endif()
