# A downstream project that does not enable C++.
cmake_minimum_required(VERSION 4.4)
project(c_consumer C)
find_package(hlspv 0.1 REQUIRED)

add_executable(use_static use_library.c)
target_link_libraries(use_static PRIVATE hlspv::hlspv)

add_executable(use_shared use_library.c)
target_link_libraries(use_shared PRIVATE hlspv::shared)
