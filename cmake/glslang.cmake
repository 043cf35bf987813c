# Where glslang's library is installed, makes the target hlspv_glslang for an example and the benchmarks.
include_guard(GLOBAL)

# glslang 12's package uses these without finding them.
find_package(Threads REQUIRED GLOBAL)
find_package(SPIRV-Tools-opt QUIET GLOBAL)
find_package(glslang QUIET GLOBAL)
if(glslang_FOUND)
  add_library(hlspv_glslang INTERFACE)
  target_link_libraries(hlspv_glslang INTERFACE glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits)
endif()
