# Defines hlspv_add_shaders() and the targets hlspv::hlspv (static), hlspv::shared, hlspv::program,
# hlspv::glslang and hlspv::glslang_api.

# A project that only compiles shaders may enable no language, and FindThreads requires one.
if(CMAKE_C_COMPILER_LOADED OR CMAKE_CXX_COMPILER_LOADED)
  include(CMakeFindDependencyMacro)
  find_dependency(Threads)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/hlspv-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/add_shaders.cmake)
