# A downstream project. scripts/test-packages copies it out of the checkout and builds it.
cmake_minimum_required(VERSION 4.4)
project(consumer CXX)

if(HLSPV_URL)
  include(FetchContent)
  FetchContent_Declare(hlspv GIT_REPOSITORY ${HLSPV_URL} GIT_TAG ${HLSPV_COMMIT})
  FetchContent_MakeAvailable(hlspv)
else()
  find_package(hlspv 0.1 REQUIRED)

  add_executable(use_shared use_library.cpp)
  target_link_libraries(use_shared PRIVATE hlspv::shared)

  hlspv_add_shaders(shaders SOURCES tint.frag.hlsl)
  hlspv_add_shaders(dxc_shaders SOURCES tint.frag.hlsl EMBED OUTPUT_DIRECTORY dxc OPTIONS dxc -T ps_6_0)
endif()

add_executable(use_static use_library.cpp)
target_link_libraries(use_static PRIVATE hlspv::hlspv)
